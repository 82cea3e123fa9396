format: 1
game: arboretum
id: arboretum-solo
name: Arboretum
summary: Plant rising paths of trees, and hold back enough to outbid Q.
credits: [Arboretum is by Dan Cassar., This solo variant is by Ricky Royal.]
species: [cassia, dogwood, jacaranda, maple, oak, willow]
hand: 7
last_turn_from_pile: true   # false: the game ends with the turn in which the deck runs out
paths:
  per_card: 1
  one_species: 1            # more for each card, if all are of the path's species
  one_species_from: 4       # and there are at least this many
  starts_with_1: 1
  ends_with_8: 2
ranks:
  Tree Hugger: 0
  Gardener: 18
  Ground Crew: 25
  Woodland Steward: 30
  Arboriculturist: 40
