format: 1
game: kingdomino
id: cunning-dorothy
name: Cunning Dorothy
summary: She picks the domino that adds most to her line.
extends: princess-dorothy
card: {order: 41}
automa:
  pick: [points, crowns, size, earliest]
