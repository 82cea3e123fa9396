format: 1
game: kingdomino
id: princess-dorothy
name: Princess Dorothy
summary: Outbuild a clockwork princess who never discards.
extends: classic
credits:
  - Kingdomino is by Bruno Cathala.
  - Princess Dorothy is by Aleksandar Saranac; version 2.0 is another player’s revision of how she builds.
notes:
  - We could not find the original rule for her pick, so she picks by a house rule. At a real table you may overrule her.
card: {art: princess-dorothy, title: Princess Dorothy, order: 40}
automa:
  joins: true
  pick: [crowns, one_terrain, earliest]
  place: [points, size_if_no_points, unbroken, topmost]
  bonuses: false
