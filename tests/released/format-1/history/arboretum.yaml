format: 1
game: arboretum
id: arboretum
started: '2026-12-25T04:25:34Z'
finished: '2026-12-25T04:25:34Z'
deal_number: 15
moves:
- draw deck
- draw deck
- play maple8 0,0
- give dogwood2
- draw pile
- draw pile
- play dogwood8 1,0
- give jacaranda8
- draw deck
- draw deck
- play oak7 1,-1
- give dogwood1
- draw pile
- draw pile
- play oak6 -1,0
- give oak8
- draw pile
- draw pile
- play jacaranda5 0,-1
- give jacaranda6
- draw pile
- draw deck
- play jacaranda2 -1,-1
- give willow7
- draw deck
- draw pile
- play oak2 -1,1
- give willow8
- draw pile
- draw deck
- play willow3 0,-2
- give dogwood7
- draw pile
- draw pile
- play cassia7 2,-1
- give jacaranda4
- draw pile
- draw deck
- play oak1 1,-2
- give dogwood4
- draw pile
- draw pile
- play oak5 -1,-2
- give jacaranda3
- draw deck
- draw deck
- play maple7 1,-3
- give cassia8
- draw deck
- draw pile
- play cassia2 0,-3
- give willow1
- draw deck
- draw pile
- play cassia4 -2,0
- give cassia5
- draw pile
- draw pile
- play willow5 2,-2
- give maple5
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
