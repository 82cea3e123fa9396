format: 1
game: le-havre
id: 20261231-001522-008cee
started: '2026-12-31T00:15:22Z'
options: [light]
deal_number: 7
moves:
- roll 3
- done
- roll 5
- done
- roll 8
- roll 8
- roll 8
- done
- roll 7
- done
- roll 2
- done
- roll 1
- done
- roll 7
- done
- roll 8
- roll 5
- done
- roll 10
- roll 2
- done
- roll 1
- done
- roll 1
ruleset:
  format: 1
  game: le-havre
  id: le-havre-dummy
  name: Le Havre against the dummy
  summary: A ten-sided die uses up offers, buildings and ships while you grow rich.
  credits:
  - Le Havre is by Uwe Rosenberg.
  - The designer of this solo variant is not known to us.
  notes: []
  card: {art: le-havre, title: Le Havre, order: 80}
  dummy:
    rolls:
      1: franc
      2: fish
      3: wood
      4: clay
      5: iron
      6: grain
      7: cattle
      8: proposal
      9: building
      10: ship
    empty_offer: most
    tied_offers: next
    nothing_to_take: roll_again
    may_stay: false
    proposals: any
    final_action: false
    zero_is_highest: true
    chooser: program
  final_may_stay: false
  supply_tiles:
    1:
      goods: [wood, cattle]
      interest: false
    2:
      goods: [wood, clay]
      interest: false
    3:
      goods: [wood, franc]
      interest: false
    4:
      goods: [fish, clay]
      interest: false
    5:
      goods: [wood, fish]
      interest: true
    6:
      goods: [fish, grain]
      interest: false
    7:
      goods: [iron, franc]
      interest: false
  loans: {interest: 1, penalty: 7}
  ships:
    wooden:
      name: wooden ship
      cost: 5 wood and 3 energy
      price: 14
      food: 4
      needs_brick: false
    iron:
      name: iron ship
      cost: 4 iron and 3 energy
      price: 20
      food: 5
      needs_brick: true
    steel:
      name: steel ship
      cost: 2 steel and 3 energy
      price: 30
      food: 7
      needs_brick: true
    liner:
      name: luxury liner
      cost: 3 steel and 3 energy
      food: 0
      needs_brick: true
  round_cards:
    1: {ship: wooden, value: 2, food: 3, harvest: true}
    2:
      ship: wooden
      value: 2
      food: 4
      harvest: true
      town_builds: standard
    4: {ship: wooden, value: 4, food: 5, harvest: true, town_builds: special}
    5: {ship: wooden, value: 4, food: 7, harvest: true}
    7:
      ship: wooden
      value: 6
      food: 9
      harvest: true
      town_builds: standard
    8: {ship: iron, value: 4, food: 11, harvest: true, town_builds: special}
    10: {ship: iron, value: 6, food: 13, harvest: true}
    11: {ship: iron, value: 8, food: 15, harvest: true, town_builds: standard}
    13: {ship: iron, value: 10, food: 16, harvest: true, town_builds: special}
    14: {ship: steel, value: 16, food: 17, harvest: true}
    16:
      ship: steel
      value: 20
      food: 18
      harvest: true
      town_builds: standard
    17:
      ship: steel
      value: 24
      food: 19
      harvest: true
      town_builds: special
    19: {ship: liner, value: 34, food: 20, harvest: true}
    20: {ship: liner, value: 30, food: 20, harvest: false}
  full_game:
    rounds: [1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20]
    offers: {franc: 2, fish: 2, wood: 2, clay: 1}
    goods: {franc: 5, coal: 1}
    fleet: []
    town: [building-firm-1, building-firm-2, construction-firm]
    proposals: [1, 3, 5, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 23, 25, 28, 29, 30]
    specials: 6
  short_game:
    rounds: [2, 5, 7, 10, 11, 14, 16, 20]
    offers: {franc: 3, fish: 3, wood: 3, clay: 2, iron: 1, grain: 1, cattle: 1}
    goods:
      franc: 5
      fish: 2
      wood: 2
      clay: 2
      iron: 2
      cattle: 1
      coal: 2
      hides: 2
    fleet:
    - {ship: wooden, value: 2}
    town: [building-firm-1, building-firm-2, construction-firm, marketplace]
    proposals: [3, 5, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 23, 25, 29]
    specials: 0
  buildings:
    building-firm-1:
      name: Building Firm
      value: 4
      type: craftsman
      materials: {}
      effect: Build one top proposal.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 1
      builds_ships: 0
      bonus: {}
    building-firm-2:
      name: Building Firm
      value: 6
      type: craftsman
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Build one top proposal.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 1
      builds_ships: 0
      bonus: {}
    construction-firm:
      name: Construction Firm
      value: 8
      type: industrial
      materials: {}
      fee: {food: 2, francs: 0}
      effect: Build one or two top proposals.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 2
      builds_ships: 0
      bonus: {}
    marketplace:
      number: 1
      name: Marketplace
      value: 6
      materials: {wood: 2}
      fee: {food: 2, francs: 1}
      effect: Take 2 different basic goods, and 1 more kind for each craftsman’s building of yours. You
        may look at the next 2 special buildings and swap them.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    sawmill:
      number: 2
      name: Sawmill
      value: 14
      type: industrial
      materials: {clay: 1, iron: 1}
      effect: Build one top proposal that needs wood, with 1 wood less.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 1
      builds_ships: 0
      bonus: {}
    fishery:
      number: 3
      name: Fishery
      value: 10
      type: craftsman
      materials: {wood: 1, clay: 1}
      effect: Take 3 fish, and 1 more for each fisherman on your buildings.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    joinery:
      number: 4
      name: Joinery
      value: 8
      type: craftsman
      materials: {wood: 3}
      fee: {food: 1, francs: 0}
      effect: Sell 1, 2 or 3 wood for 5, 6 or 7 francs.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    bakehouse:
      number: 5
      name: Bakehouse
      value: 8
      type: craftsman
      materials: {clay: 2}
      fee: {food: 1, francs: 0}
      effect: Turn any grain into bread. Each 2 cost 1 energy (round up) and earn 1 franc (round down).
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    hardware-store:
      number: 6
      name: Hardware Store
      value: 8
      type: craftsman
      materials: {wood: 3, clay: 1}
      fee: {food: 1, francs: 0}
      effect: Take 1 wood, 1 brick and 1 iron.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    charcoal-kiln:
      number: 7
      name: Charcoal Kiln
      value: 8
      type: craftsman
      materials: {clay: 1}
      effect: Turn any wood into charcoal.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    smokehouse:
      number: 8
      name: Smokehouse
      value: 6
      type: craftsman
      materials: {wood: 2, clay: 1}
      fee: {food: 2, francs: 1}
      effect: For 1 energy in all, smoke up to 6 fish. Each 2 earn 1 franc.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    abattoir:
      number: 9
      name: Abattoir
      value: 8
      type: craftsman
      materials: {wood: 1, clay: 1, iron: 1}
      fee: {food: 0, francs: 2}
      effect: Turn any cattle into meat. Each 2 also give 1 hide.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    clay-mound:
      number: 10
      name: Clay Mound
      value: 2
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Take 3 clay, and 1 more for each hammer on your buildings.
      can_enter: true
      can_build: false
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    arts-centre:
      number: 11
      name: Arts Centre
      value: 10
      type: public
      materials: {wood: 1, clay: 1}
      fee: {food: 1, francs: 0}
      effect: Take 4 francs for each other disc in your buildings.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    wharf:
      number: 12
      name: Wharf
      value: 14
      type: industrial
      materials: {wood: 2, clay: 2, iron: 2}
      fee: {food: 2, francs: 0}
      effect: Build one top ship.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 1
      bonus: {}
    black-market:
      number: 13
      name: Black Market
      value: 2
      materials: {}
      fee: {food: 1, francs: 0}
      effect: For each empty offer, take 2 of its kind from the supply.
      can_enter: true
      can_build: false
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    brickworks:
      number: 14
      name: Brickworks
      value: 14
      type: industrial
      materials: {wood: 2, clay: 1, iron: 1}
      fee: {food: 1, francs: 0}
      effect: Turn any clay into bricks. Each 2 cost 1 energy (round up) and earn 1 franc (round down).
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    local-court:
      number: 15
      name: Local Court
      value: 16
      type: public
      materials: {wood: 3, clay: 2}
      effect: Return 1 loan unpaid. If you had two, also take 2 francs; if more, return a second.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    colliery:
      number: 16
      name: Colliery
      value: 10
      type: industrial
      materials: {wood: 1, clay: 3}
      fee: {food: 2, francs: 0}
      effect: Take 3 coal, or 4 if you own a hammer.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    wharf-2:
      number: 17
      name: Wharf
      value: 14
      type: industrial
      materials: {wood: 2, clay: 2, iron: 2}
      fee: {food: 2, francs: 0}
      effect: Build one top ship.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 1
      bonus: {}
    shipping-line:
      number: 18
      name: Shipping Line
      value: 10
      type: economic
      materials: {wood: 2, brick: 3}
      fee: {food: 2, francs: 0}
      effect: Sell goods at their printed value, for 3 energy a ship. A wooden ship carries 2, an iron
        one 3 and a steel one 4.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    grocery-market:
      number: 19
      name: Grocery Market
      value: 10
      type: economic
      materials: {wood: 1, brick: 1}
      fee: {food: 0, francs: 1}
      effect: Take 1 each of cattle, meat, fish, smoked fish, grain and bread.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    tannery:
      number: 20
      name: Tannery
      value: 12
      type: craftsman
      materials: {wood: 1, brick: 1}
      effect: Turn up to 4 hides into leather. Each earns 1 franc.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    business-office:
      number: 21
      name: Business Office
      value: 12
      type: economic
      materials: {wood: 4, clay: 1}
      fee: {food: 0, francs: 1}
      effect: Swap any 4 goods for 1 steel, any 1 good for 1 charcoal, leather or brick, or both.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    ironworks:
      number: 22
      name: Ironworks
      value: 12
      type: industrial
      materials: {wood: 3, brick: 2}
      fee: {food: 3, francs: 1}
      effect: Take 3 iron, or 4 if you pay 6 energy.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    steel-mill:
      number: 23
      name: Steel Mill
      value: 22
      type: industrial
      materials: {brick: 4, iron: 2}
      fee: {food: 0, francs: 2}
      effect: Turn any iron into steel, for 5 energy each.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    storehouse:
      number: 24
      name: Storehouse
      value: 4
      price: 10
      type: economic
      materials: {wood: 2, brick: 2}
      effect: At the end it adds 1 franc for every 2 of your goods; count that yourself.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    cokery:
      number: 25
      name: Cokery
      value: 18
      type: industrial
      materials: {brick: 2, iron: 2}
      fee: {food: 0, francs: 1}
      effect: Turn any coal into coke. Each earns 1 franc.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    dock:
      number: 26
      name: Dock
      value: 10
      price: 24
      type: industrial
      materials: {wood: 1, brick: 2, iron: 2}
      effect: At the end it adds 4 francs for each of your ships; count that yourself.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    bridge-over-the-seine:
      number: 27
      name: Bridge over the Seine
      value: 16
      materials: {iron: 3}
      fee: {food: 0, francs: 2}
      effect: 'Sell any goods: 1 franc for each upgraded one, and 1 for every 3 basic ones.'
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    town-hall:
      number: 28
      name: Town Hall
      value: 6
      price: 30
      type: public
      materials: {wood: 4, brick: 3}
      effect: ''
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {public: 4, craftsman: 2}
    bank:
      number: 29
      name: Bank
      value: 16
      price: 40
      type: economic
      materials: {brick: 4, steel: 1}
      effect: ''
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {industrial: 3, economic: 2}
    church:
      number: 30
      name: Church
      value: 26
      type: public
      materials: {wood: 5, brick: 3, iron: 1}
      effect: If you have 5 bread and 2 fish, take 5 bread and 3 fish.
      can_enter: true
      can_build: true
      can_buy: false
      builds: 0
      builds_ships: 0
      bonus: {}
  special_buildings:
    baguette-shop:
      name: Baguette Shop
      value: 4
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell 1 bread with 1 meat for 6 francs, up to 4 times.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    bakery:
      name: Bakery
      value: 6
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell up to 6 bread for 3 francs each.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    brick-manufacturer:
      name: Brick Manufacturer
      value: 8
      type: industrial
      materials: {}
      fee: {food: 2, francs: 0}
      effect: If you have 10 francs, sell 3 bricks for 14 francs.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    business-park:
      name: Business Park
      value: 10
      price: 12
      materials: {}
      effect: ''
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {industrial: 2}
    clothing-industry:
      name: Clothing Industry
      value: 8
      type: industrial
      materials: {}
      fee: {food: 2, francs: 1}
      effect: Sell 1 hide with 1 leather for 7 francs, as often as you like.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    coal-trader:
      name: Coal Trader
      value: 4
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Buy 1 charcoal for 1 food, up to 5 coal for 2 food each, or both.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    diner:
      name: Diner
      value: 6
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell 1 wood, 1 bread and 1 smoked fish for 6 francs, up to 3 times.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    farm:
      name: Farm
      value: 8
      type: economic
      materials: {}
      fee: {food: 0, francs: 1}
      effect: Take 2 fish, 2 grain, 2 wood, 1 hide and 1 cattle.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    feedlot:
      name: Feedlot
      value: 6
      price: 8
      type: economic
      materials: {}
      effect: At a harvest, 2 to 6 cattle bring its owner 2 more, not 1.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    fish-market:
      name: Fish Market
      value: 4
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell up to 7 fish for 2 francs each.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    fish-restaurant:
      name: Fish Restaurant
      value: 6
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell any smoked fish for 3 francs each.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    fishpond-and-wood:
      name: Fishpond and Wood
      value: 4
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Take 3 fish and 3 wood.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    football-stadium:
      name: Football Stadium
      value: 24
      type: public
      materials: {wood: 1, brick: 2, iron: 2}
      effect: It has only its value.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    forest-hut:
      name: Forest Hut
      value: 4
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell 1 wood with 1 meat for 5 francs, up to 4 times.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    furniture-factory:
      name: Furniture Factory
      value: 8
      type: industrial
      materials: {}
      fee: {food: 2, francs: 0}
      effect: Sell 1 wood with 1 leather for 6 francs, as often as you like.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    furriery:
      name: Furriery
      value: 6
      type: craftsman
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Swap any hides for 1 bread each, sell up to 2 leather for 5 francs each, or both.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    guildhouse:
      name: Guildhouse
      value: 4
      price: 8
      type: economic
      materials: {}
      effect: ''
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {economic: 2}
    harbour-watch:
      name: Harbour Watch
      value: 6
      type: public
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Pay 1 franc to send the other disc home, then enter the building that it was in.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    haulage-firm:
      name: Haulage Firm
      value: 6
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Pay 3 francs to take two neighbouring offers of goods.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    hunting-lodge:
      name: Hunting Lodge
      value: 6
      type: craftsman
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Take 2 hides and 3 meat.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    iron-mine-and-coal-seam:
      name: Iron Mine and Coal Seam
      value: 6
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Take 2 iron and 1 coal.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    kiln:
      name: Kiln
      value: 6
      type: craftsman
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Swap 1 clay and 1 energy for 3 bricks.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    labour-exchange:
      name: Labour Exchange
      value: 6
      type: public
      materials: {}
      effect: Take 1 fish for each fisherman and 1 coal for each hammer on your buildings.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    leather-industry:
      name: Leather Industry
      value: 8
      type: industrial
      materials: {}
      fee: {food: 2, francs: 0}
      effect: If you have 14 francs, sell 3 leather for 16 francs.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    luxury-yacht:
      name: Luxury Yacht
      value: 20
      materials: {}
      effect: At a wharf, an iron ship can be given up for it.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    masons-guild:
      name: Masons' Guild
      value: 8
      price: 10
      type: craftsman
      materials: {}
      effect: Its owner builds with 1 clay or brick less.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    patisserie:
      name: Patisserie
      value: 6
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell 1 grain with 1 bread for 5 francs, up to 3 times.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    plant-nursery:
      name: Plant Nursery
      value: 6
      type: craftsman
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Take 4 wood and 3 francs.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    schnaps-distillery:
      name: Schnaps Distillery
      value: 6
      type: craftsman
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell up to 4 grain for 2 francs each.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    smelter:
      name: Smelter
      value: 10
      type: industrial
      materials: {}
      fee: {food: 0, francs: 2}
      effect: Take 1 iron, 1 coal and 1 coke.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    steakhouse:
      name: Steakhouse
      value: 6
      type: economic
      materials: {}
      fee: {food: 1, francs: 0}
      effect: Sell 1 meat with 1 charcoal for 6 francs, up to 4 times.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    steelworks:
      name: Steelworks
      value: 8
      type: industrial
      materials: {}
      fee: {food: 2, francs: 1}
      effect: Swap 1 iron and 15 energy for 2 steel.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    tavern:
      name: Tavern
      value: 4
      type: economic
      materials: {}
      effect: Sell 1 wood with 1 grain for 3 francs, up to 4 times.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    town-square:
      name: Town Square
      value: 6
      materials: {}
      fee: {food: 0, francs: 1}
      effect: For each craftsman’s building of yours, take a different upgraded good, but no steel.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    wind-farm:
      name: Wind Farm
      value: 8
      price: 12
      materials: {}
      effect: Its owner pays 3 less whenever energy is due.
      can_enter: false
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
    zoo:
      name: Zoo
      value: 8
      type: public
      materials: {}
      fee: {food: 0, francs: 1}
      effect: Take 1 franc for every 3 fish and cattle that you have.
      can_enter: true
      can_build: true
      can_buy: true
      builds: 0
      builds_ships: 0
      bonus: {}
