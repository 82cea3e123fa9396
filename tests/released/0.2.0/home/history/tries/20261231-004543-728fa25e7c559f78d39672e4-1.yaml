format: 1
game: 728fa25e7c559f78d39672e4
move: 1
time: '2026-12-31T00:45:43Z'
answer: pick 18
solved: false
