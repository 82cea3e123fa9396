# Le Havre's buildings. `price` is the value unless it is given; no `fee` is free entry.
buildings:
  building-firm-1: {name: Building Firm, value: 4, type: craftsman, builds: 1}
  building-firm-2: {name: Building Firm, value: 6, type: craftsman, fee: {food: 1}, builds: 1}
  construction-firm: {name: Construction Firm, value: 8, type: industrial, fee: {food: 2}, builds: 2}
  marketplace: {number: 1, name: Marketplace, value: 6, fee: {food: 2, francs: 1}}
  sawmill: {number: 2, name: Sawmill, value: 14, type: industrial, builds: 1}
  fishery: {number: 3, name: Fishery, value: 10, type: craftsman}
  joinery: {number: 4, name: Joinery, value: 8, type: craftsman, fee: {food: 1}}
  bakehouse: {number: 5, name: Bakehouse, value: 8, type: craftsman, fee: {food: 1}}
  hardware-store: {number: 6, name: Hardware Store, value: 8, type: craftsman, fee: {food: 1}}
  charcoal-kiln: {number: 7, name: Charcoal Kiln, value: 8, type: craftsman}
  smokehouse: {number: 8, name: Smokehouse, value: 6, type: craftsman, fee: {food: 2, francs: 1}}
  abattoir: {number: 9, name: Abattoir, value: 8, type: craftsman, fee: {francs: 2}}
  clay-mound: {number: 10, name: Clay Mound, value: 2, fee: {food: 1}, can_build: false}
  arts-centre: {number: 11, name: Arts Centre, value: 10, type: public, fee: {food: 1}}
  wharf: {number: 12, name: Wharf, value: 14, type: industrial, fee: {food: 2}, builds_ships: 1}
  black-market: {number: 13, name: Black Market, value: 2, fee: {food: 1}, can_build: false}
  brickworks: {number: 14, name: Brickworks, value: 14, type: industrial, fee: {food: 1}}
  local-court: {number: 15, name: Local Court, value: 16, type: public}
  colliery: {number: 16, name: Colliery, value: 10, type: industrial, fee: {food: 2}}
  wharf-2: {number: 17, name: Wharf, value: 14, type: industrial, fee: {food: 2}, builds_ships: 1}
  shipping-line: {number: 18, name: Shipping Line, value: 10, type: economic, fee: {food: 2}}
  grocery-market: {number: 19, name: Grocery Market, value: 10, type: economic, fee: {francs: 1}}
  tannery: {number: 20, name: Tannery, value: 12, type: craftsman}
  business-office: {number: 21, name: Business Office, value: 12, type: economic, fee: {francs: 1}}
  ironworks: {number: 22, name: Ironworks, value: 12, type: industrial, fee: {food: 3, francs: 1}}
  steel-mill: {number: 23, name: Steel Mill, value: 22, type: industrial, fee: {francs: 2}}
  storehouse: {number: 24, name: Storehouse, value: 4, price: 10, type: economic, can_enter: false}
  cokery: {number: 25, name: Cokery, value: 18, type: industrial, fee: {francs: 1}}
  dock: {number: 26, name: Dock, value: 10, price: 24, type: industrial, can_enter: false}
  bridge-over-the-seine: {number: 27, name: Bridge over the Seine, value: 16, fee: {francs: 2}}
  town-hall:
    number: 28
    name: Town Hall
    value: 6
    price: 30
    type: public
    can_enter: false
    bonus: {public: 4, craftsman: 2}
  bank:
    number: 29
    name: Bank
    value: 16
    price: 40
    type: economic
    can_enter: false
    bonus: {industrial: 3, economic: 2}
  church: {number: 30, name: Church, value: 26, type: public, can_buy: false}
special_buildings:
  baguette-shop: {name: Baguette Shop, value: 4, type: economic}
  bakery: {name: Bakery, value: 6, type: economic}
  brick-manufacturer: {name: Brick Manufacturer, value: 8, type: industrial}
  business-park: {name: Business Park, value: 10, can_enter: false, bonus: {industrial: 2}}
  clothing-industry: {name: Clothing Industry, value: 8, type: industrial}
  coal-trader: {name: Coal Trader, value: 4, type: economic}
  diner: {name: Diner, value: 6, type: economic}
  farm: {name: Farm, value: 8, type: economic}
  feedlot: {name: Feedlot, value: 6, type: economic, can_enter: false}
  fish-market: {name: Fish Market, value: 4, type: economic}
  fish-restaurant: {name: Fish Restaurant, value: 6, type: economic}
  fishpond-and-wood: {name: Fishpond and Wood, value: 4}
  football-stadium: {name: Football Stadium, value: 24, type: public, can_enter: false}
  forest-hut: {name: Forest Hut, value: 4, type: economic}
  furniture-factory: {name: Furniture Factory, value: 8, type: industrial}
  furriery: {name: Furriery, value: 6, type: craftsman}
  guildhouse: {name: Guildhouse, value: 4, type: economic, can_enter: false, bonus: {economic: 2}}
  harbour-watch: {name: Harbour Watch, value: 6, type: public}
  haulage-firm: {name: Haulage Firm, value: 6, type: economic}
  hunting-lodge: {name: Hunting Lodge, value: 6, type: craftsman}
  iron-mine-and-coal-seam: {name: Iron Mine and Coal Seam, value: 6}
  kiln: {name: Kiln, value: 6, type: craftsman}
  labour-exchange: {name: Labour Exchange, value: 6, type: public}
  leather-industry: {name: Leather Industry, value: 8, type: industrial}
  luxury-yacht: {name: Luxury Yacht, value: 20, can_enter: false}
  masons-guild: {name: Masons' Guild, value: 8, type: craftsman, can_enter: false}
  patisserie: {name: Patisserie, value: 6, type: economic}
  plant-nursery: {name: Plant Nursery, value: 6, type: craftsman}
  schnaps-distillery: {name: Schnaps Distillery, value: 6, type: craftsman}
  smelter: {name: Smelter, value: 10, type: industrial}
  steakhouse: {name: Steakhouse, value: 6, type: economic}
  steelworks: {name: Steelworks, value: 8, type: industrial}
  tavern: {name: Tavern, value: 4, type: economic}
  town-square: {name: Town Square, value: 6}
  wind-farm: {name: Wind Farm, value: 8, can_enter: false}
  zoo: {name: Zoo, value: 8, type: public}
