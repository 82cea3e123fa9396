format: 1
game: arboretum
id: arboretum-unfinished
started: '2026-12-25T04:25:34Z'
deal_number: 16
moves:
- draw deck
- draw deck
- play oak1 0,0
- give jacaranda2
- draw pile
- draw pile
- play oak4 1,0
- give maple1
- draw deck
- draw deck
- play willow4 1,-1
- give dogwood2
- draw pile
ruleset:
  format: 1
  game: arboretum
  id: arboretum-solo
  name: Arboretum
  summary: Plant rising paths of trees, and hold back enough to outbid Q.
  credits: [Arboretum is by Dan Cassar., This solo variant is by Ricky Royal.]
  notes:
  - The variant ends when a card must come from an empty deck. We read that as the two cards for the pile,
    so a deck that has just run out still leaves you one turn.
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
