# Le Havre's buildings. `price` is the value unless it is given; no `fee` is free entry.
# `materials` build it. `effect` is in our own words, and is only shown.
buildings:
  building-firm-1:
    name: Building Firm
    value: 4
    type: craftsman
    builds: 1
    effect: Build one top proposal.
  building-firm-2:
    name: Building Firm
    value: 6
    type: craftsman
    fee: {food: 1}
    builds: 1
    effect: Build one top proposal.
  construction-firm:
    name: Construction Firm
    value: 8
    type: industrial
    fee: {food: 2}
    builds: 2
    effect: Build one or two top proposals.
  marketplace:
    number: 1
    name: Marketplace
    value: 6
    fee: {food: 2, francs: 1}
    materials: {wood: 2}
    effect: >-
      Take 2 different basic goods, and 1 more kind for each craftsman’s building of yours. You
      may look at the next 2 special buildings and swap them.
  sawmill:
    number: 2
    name: Sawmill
    value: 14
    type: industrial
    builds: 1
    materials: {clay: 1, iron: 1}
    effect: Build one top proposal that needs wood, with 1 wood less.
  fishery:
    number: 3
    name: Fishery
    value: 10
    type: craftsman
    materials: {wood: 1, clay: 1}
    effect: Take 3 fish, and 1 more for each fisherman on your buildings.
  joinery:
    number: 4
    name: Joinery
    value: 8
    type: craftsman
    fee: {food: 1}
    materials: {wood: 3}
    effect: Sell 1, 2 or 3 wood for 5, 6 or 7 francs.
  bakehouse:
    number: 5
    name: Bakehouse
    value: 8
    type: craftsman
    fee: {food: 1}
    materials: {clay: 2}
    effect: >-
      Turn any grain into bread. Each 2 cost 1 energy (round up) and earn 1 franc (round down).
  hardware-store:
    number: 6
    name: Hardware Store
    value: 8
    type: craftsman
    fee: {food: 1}
    materials: {wood: 3, clay: 1}
    effect: Take 1 wood, 1 brick and 1 iron.
  charcoal-kiln:
    number: 7
    name: Charcoal Kiln
    value: 8
    type: craftsman
    materials: {clay: 1}
    effect: Turn any wood into charcoal.
  smokehouse:
    number: 8
    name: Smokehouse
    value: 6
    type: craftsman
    fee: {food: 2, francs: 1}
    materials: {wood: 2, clay: 1}
    effect: For 1 energy in all, smoke up to 6 fish. Each 2 earn 1 franc.
  abattoir:
    number: 9
    name: Abattoir
    value: 8
    type: craftsman
    fee: {francs: 2}
    materials: {wood: 1, clay: 1, iron: 1}
    effect: Turn any cattle into meat. Each 2 also give 1 hide.
  clay-mound:
    number: 10
    name: Clay Mound
    value: 2
    fee: {food: 1}
    can_build: false
    effect: Take 3 clay, and 1 more for each hammer on your buildings.
  arts-centre:
    number: 11
    name: Arts Centre
    value: 10
    type: public
    fee: {food: 1}
    materials: {wood: 1, clay: 1}
    effect: Take 4 francs for each other disc in your buildings.
  wharf:
    number: 12
    name: Wharf
    value: 14
    type: industrial
    fee: {food: 2}
    builds_ships: 1
    materials: {wood: 2, clay: 2, iron: 2}
    effect: Build one top ship.
  black-market:
    number: 13
    name: Black Market
    value: 2
    fee: {food: 1}
    can_build: false
    effect: For each empty offer, take 2 of its kind from the supply.
  brickworks:
    number: 14
    name: Brickworks
    value: 14
    type: industrial
    fee: {food: 1}
    materials: {wood: 2, clay: 1, iron: 1}
    effect: >-
      Turn any clay into bricks. Each 2 cost 1 energy (round up) and earn 1 franc (round down).
  local-court:
    number: 15
    name: Local Court
    value: 16
    type: public
    materials: {wood: 3, clay: 2}
    effect: Return 1 loan unpaid. If you had two, also take 2 francs; if more, return a second.
  colliery:
    number: 16
    name: Colliery
    value: 10
    type: industrial
    fee: {food: 2}
    materials: {wood: 1, clay: 3}
    effect: Take 3 coal, or 4 if you own a hammer.
  wharf-2:
    number: 17
    name: Wharf
    value: 14
    type: industrial
    fee: {food: 2}
    builds_ships: 1
    materials: {wood: 2, clay: 2, iron: 2}
    effect: Build one top ship.
  shipping-line:
    number: 18
    name: Shipping Line
    value: 10
    type: economic
    fee: {food: 2}
    materials: {wood: 2, brick: 3}
    effect: >-
      Sell goods at their printed value, for 3 energy a ship. A wooden ship carries 2, an iron one
      3 and a steel one 4.
  grocery-market:
    number: 19
    name: Grocery Market
    value: 10
    type: economic
    fee: {francs: 1}
    materials: {wood: 1, brick: 1}
    effect: Take 1 each of cattle, meat, fish, smoked fish, grain and bread.
  tannery:
    number: 20
    name: Tannery
    value: 12
    type: craftsman
    materials: {wood: 1, brick: 1}
    effect: Turn up to 4 hides into leather. Each earns 1 franc.
  business-office:
    number: 21
    name: Business Office
    value: 12
    type: economic
    fee: {francs: 1}
    materials: {wood: 4, clay: 1}
    effect: Swap any 4 goods for 1 steel, any 1 good for 1 charcoal, leather or brick, or both.
  ironworks:
    number: 22
    name: Ironworks
    value: 12
    type: industrial
    fee: {food: 3, francs: 1}
    materials: {wood: 3, brick: 2}
    effect: Take 3 iron, or 4 if you pay 6 energy.
  steel-mill:
    number: 23
    name: Steel Mill
    value: 22
    type: industrial
    fee: {francs: 2}
    materials: {brick: 4, iron: 2}
    effect: Turn any iron into steel, for 5 energy each.
  storehouse:
    number: 24
    name: Storehouse
    value: 4
    price: 10
    type: economic
    can_enter: false
    materials: {wood: 2, brick: 2}
    effect: At the end it adds 1 franc for every 2 of your goods; count that yourself.
  cokery:
    number: 25
    name: Cokery
    value: 18
    type: industrial
    fee: {francs: 1}
    materials: {brick: 2, iron: 2}
    effect: Turn any coal into coke. Each earns 1 franc.
  dock:
    number: 26
    name: Dock
    value: 10
    price: 24
    type: industrial
    can_enter: false
    materials: {wood: 1, brick: 2, iron: 2}
    effect: At the end it adds 4 francs for each of your ships; count that yourself.
  bridge-over-the-seine:
    number: 27
    name: Bridge over the Seine
    value: 16
    fee: {francs: 2}
    materials: {iron: 3}
    effect: >-
      Sell any goods: 1 franc for each upgraded one, and 1 for every 3 basic ones.
  town-hall:
    number: 28
    name: Town Hall
    value: 6
    price: 30
    type: public
    can_enter: false
    bonus: {public: 4, craftsman: 2}
    materials: {wood: 4, brick: 3}
  bank:
    number: 29
    name: Bank
    value: 16
    price: 40
    type: economic
    can_enter: false
    bonus: {industrial: 3, economic: 2}
    materials: {brick: 4, steel: 1}
  church:
    number: 30
    name: Church
    value: 26
    type: public
    can_buy: false
    materials: {wood: 5, brick: 3, iron: 1}
    effect: If you have 5 bread and 2 fish, take 5 bread and 3 fish.
special_buildings:
  baguette-shop:
    name: Baguette Shop
    value: 4
    type: economic
    fee: {food: 1}
    effect: Sell 1 bread with 1 meat for 6 francs, up to 4 times.
  bakery:
    name: Bakery
    value: 6
    type: economic
    fee: {food: 1}
    effect: Sell up to 6 bread for 3 francs each.
  brick-manufacturer:
    name: Brick Manufacturer
    value: 8
    type: industrial
    fee: {food: 2}
    effect: If you have 10 francs, sell 3 bricks for 14 francs.
  business-park:
    name: Business Park
    value: 10
    can_enter: false
    bonus: {industrial: 2}
    price: 12
  clothing-industry:
    name: Clothing Industry
    value: 8
    type: industrial
    fee: {food: 2, francs: 1}
    effect: Sell 1 hide with 1 leather for 7 francs, as often as you like.
  coal-trader:
    name: Coal Trader
    value: 4
    type: economic
    fee: {food: 1}
    effect: Buy 1 charcoal for 1 food, up to 5 coal for 2 food each, or both.
  diner:
    name: Diner
    value: 6
    type: economic
    fee: {food: 1}
    effect: Sell 1 wood, 1 bread and 1 smoked fish for 6 francs, up to 3 times.
  farm:
    name: Farm
    value: 8
    type: economic
    fee: {francs: 1}
    effect: Take 2 fish, 2 grain, 2 wood, 1 hide and 1 cattle.
  feedlot:
    name: Feedlot
    value: 6
    type: economic
    can_enter: false
    price: 8
    effect: At a harvest, 2 to 6 cattle bring its owner 2 more, not 1.
  fish-market:
    name: Fish Market
    value: 4
    type: economic
    fee: {food: 1}
    effect: Sell up to 7 fish for 2 francs each.
  fish-restaurant:
    name: Fish Restaurant
    value: 6
    type: economic
    fee: {food: 1}
    effect: Sell any smoked fish for 3 francs each.
  fishpond-and-wood:
    name: Fishpond and Wood
    value: 4
    fee: {food: 1}
    effect: Take 3 fish and 3 wood.
  football-stadium:
    name: Football Stadium
    value: 24
    type: public
    can_enter: false
    materials: {wood: 1, brick: 2, iron: 2}
    effect: It has only its value.
  forest-hut:
    name: Forest Hut
    value: 4
    type: economic
    fee: {food: 1}
    effect: Sell 1 wood with 1 meat for 5 francs, up to 4 times.
  furniture-factory:
    name: Furniture Factory
    value: 8
    type: industrial
    fee: {food: 2}
    effect: Sell 1 wood with 1 leather for 6 francs, as often as you like.
  furriery:
    name: Furriery
    value: 6
    type: craftsman
    fee: {food: 1}
    effect: Swap any hides for 1 bread each, sell up to 2 leather for 5 francs each, or both.
  guildhouse:
    name: Guildhouse
    value: 4
    type: economic
    can_enter: false
    bonus: {economic: 2}
    price: 8
  harbour-watch:
    name: Harbour Watch
    value: 6
    type: public
    fee: {food: 1}
    effect: Pay 1 franc to send the other disc home, then enter the building that it was in.
  haulage-firm:
    name: Haulage Firm
    value: 6
    type: economic
    fee: {food: 1}
    effect: Pay 3 francs to take two neighbouring offers of goods.
  hunting-lodge:
    name: Hunting Lodge
    value: 6
    type: craftsman
    fee: {food: 1}
    effect: Take 2 hides and 3 meat.
  iron-mine-and-coal-seam:
    name: Iron Mine and Coal Seam
    value: 6
    fee: {food: 1}
    effect: Take 2 iron and 1 coal.
  kiln:
    name: Kiln
    value: 6
    type: craftsman
    fee: {food: 1}
    effect: Swap 1 clay and 1 energy for 3 bricks.
  labour-exchange:
    name: Labour Exchange
    value: 6
    type: public
    effect: Take 1 fish for each fisherman and 1 coal for each hammer on your buildings.
  leather-industry:
    name: Leather Industry
    value: 8
    type: industrial
    fee: {food: 2}
    effect: If you have 14 francs, sell 3 leather for 16 francs.
  luxury-yacht:
    name: Luxury Yacht
    value: 20
    can_enter: false
    effect: At a wharf, an iron ship can be given up for it.
  masons-guild:
    name: Masons' Guild
    value: 8
    type: craftsman
    can_enter: false
    price: 10
    effect: Its owner builds with 1 clay or brick less.
  patisserie:
    name: Patisserie
    value: 6
    type: economic
    fee: {food: 1}
    effect: Sell 1 grain with 1 bread for 5 francs, up to 3 times.
  plant-nursery:
    name: Plant Nursery
    value: 6
    type: craftsman
    fee: {food: 1}
    effect: Take 4 wood and 3 francs.
  schnaps-distillery:
    name: Schnaps Distillery
    value: 6
    type: craftsman
    fee: {food: 1}
    effect: Sell up to 4 grain for 2 francs each.
  smelter:
    name: Smelter
    value: 10
    type: industrial
    fee: {francs: 2}
    effect: Take 1 iron, 1 coal and 1 coke.
  steakhouse:
    name: Steakhouse
    value: 6
    type: economic
    fee: {food: 1}
    effect: Sell 1 meat with 1 charcoal for 6 francs, up to 4 times.
  steelworks:
    name: Steelworks
    value: 8
    type: industrial
    fee: {food: 2, francs: 1}
    effect: Swap 1 iron and 15 energy for 2 steel.
  tavern:
    name: Tavern
    value: 4
    type: economic
    effect: Sell 1 wood with 1 grain for 3 francs, up to 4 times.
  town-square:
    name: Town Square
    value: 6
    fee: {francs: 1}
    effect: For each craftsman’s building of yours, take a different upgraded good, but no steel.
  wind-farm:
    name: Wind Farm
    value: 8
    can_enter: false
    price: 12
    effect: Its owner pays 3 less whenever energy is due.
  zoo:
    name: Zoo
    value: 8
    type: public
    fee: {francs: 1}
    effect: Take 1 franc for every 3 fish and cattle that you have.
