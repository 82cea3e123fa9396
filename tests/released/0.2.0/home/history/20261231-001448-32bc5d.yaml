format: 1
game: arboretum
id: 20261231-001448-32bc5d
started: '2026-12-31T00:14:48Z'
finished: '2026-12-31T00:14:51Z'
deal_number: 7
species: [cassia, spruce, cherry, poplar, dogwood, jacaranda]
moves:
- draw deck
- draw deck
- play jacaranda7 0,0
- give cassia1
- draw pile
- draw pile
- play poplar3 1,0
- give jacaranda1
- draw deck
- draw deck
- play cherry4 1,-1
- give cassia4
- draw pile
- draw pile
- play poplar7 -1,0
- give spruce7
- draw pile
- draw pile
- play cassia3 0,-1
- give poplar2
- draw pile
- draw deck
- play jacaranda2 -1,-1
- give cherry3
- draw deck
- draw pile
- play cherry2 -1,1
- give cassia8
- draw pile
- draw deck
- play spruce1 0,-2
- give poplar6
- draw pile
- draw pile
- play jacaranda6 2,-1
- give poplar5
- draw pile
- draw deck
- play cherry1 1,-2
- give dogwood3
- draw pile
- draw pile
- play spruce6 -1,-2
- give dogwood2
- draw deck
- draw deck
- play cassia6 1,-3
- give cherry5
- draw deck
- draw pile
- play jacaranda4 0,-3
- give cherry6
- draw deck
- draw pile
- play poplar8 -2,0
- give poplar4
- draw pile
- draw pile
- play dogwood6 2,-2
- give cassia7
ruleset:
  format: 1
  game: arboretum
  id: arboretum-solo
  name: Arboretum
  summary: Plant rising paths of trees, and hold back enough to outbid Q.
  credits: [Arboretum is by Dan Cassar., This solo variant is by Ricky Royal.]
  notes: []
  card: {art: variant, order: 100}
  species: [cassia, dogwood, jacaranda, maple, oak, willow]
  hand: 7
  last_turn_from_pile: true
  paths:
    per_card: 1
    one_species: 1
    one_species_from: 4
    starts_with_1: 1
    ends_with_8: 2
  ranks:
    Tree Hugger: 0
    Gardener: 18
    Ground Crew: 25
    Woodland Steward: 30
    Arboriculturist: 40
