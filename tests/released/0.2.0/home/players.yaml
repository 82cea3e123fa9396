format: 1
players:
- name: Mia
  colour: pink
  also: [You]
