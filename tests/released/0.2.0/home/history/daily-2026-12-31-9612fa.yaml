format: 1
game: arboretum
id: daily-2026-12-31-9612fa
started: '2026-12-31T00:10:53Z'
finished: '2026-12-31T00:12:49Z'
seats:
- {name: You, player: human}
deal_number: 120261231
daily: '2026-12-31'
medals:
  bronze: 23
  silver: 36
  gold: 46
  expert:
  - draw pile
  - draw deck
  - play maple1 0,0
  - give willow7
  - draw deck
  - draw pile
  - play jacaranda2 -1,0
  - give dogwood3
  - draw pile
  - draw pile
  - play cassia4 -1,1
  - give maple6
  - draw pile
  - draw pile
  - play jacaranda3 -1,-1
  - give oak8
  - draw pile
  - draw pile
  - play dogwood5 1,0
  - give willow3
  - draw pile
  - draw pile
  - play cassia1 -2,1
  - give willow2
  - draw pile
  - draw pile
  - play jacaranda6 -1,-2
  - give oak2
  - draw pile
  - draw pile
  - play jacaranda8 -1,-3
  - give cassia2
  - draw pile
  - draw pile
  - play maple4 -2,-1
  - give willow1
  - draw pile
  - draw pile
  - play dogwood7 1,-1
  - give jacaranda4
  - draw pile
  - draw pile
  - play dogwood4 1,1
  - give oak5
  - draw pile
  - draw pile
  - play dogwood1 2,0
  - give maple3
  - draw pile
  - draw pile
  - play dogwood8 1,-2
  - give oak1
  - draw pile
  - draw pile
  - play cassia5 0,1
  - give oak4
  - draw pile
  - draw pile
  - play cassia6 0,2
  - give willow6
  - draw pile
  - draw pile
  - play jacaranda1 -2,0
  - give willow5
  - draw pile
  - draw pile
  - play cassia7 -1,2
  - give willow4
  - draw pile
  - draw pile
  - play maple7 1,2
  - give oak6
  - draw pile
  - draw pile
  - play jacaranda5 -1,-4
  - give cassia3
  - draw pile
  - draw pile
  - play dogwood2 2,1
  - give maple2
moves:
- draw pile
- draw deck
- play cassia4 0,0
- give jacaranda3
- draw deck
- draw deck
- play maple1 1,0
- give maple4
- draw deck
- draw pile
- play willow7 -1,0
- give dogwood5
- draw deck
- draw deck
- play willow1 0,-1
- give jacaranda6
- draw pile
- draw pile
- play dogwood3 2,0
- give oak2
- draw pile
- draw deck
- play oak5 0,1
- give maple6
- draw deck
- draw pile
- play dogwood8 3,0
- give oak1
- draw deck
- draw pile
- play dogwood1 2,1
- give oak8
- draw pile
- draw pile
- play willow6 -1,1
- give jacaranda2
- draw deck
- draw deck
- play jacaranda8 -1,2
- give cassia3
- draw pile
- draw deck
- play cassia7 -2,1
- give oak6
- draw pile
- draw deck
- play willow8 -1,-1
- give dogwood6
- draw pile
- draw deck
- play maple3 1,1
- give jacaranda1
- draw pile
- draw pile
- play cassia8 -2,2
- give oak3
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
