# The board of Risk Europe: 49 territories, 15 cities, 82 land borders and 19 sea lines.
# Every border is listed from both sides. A territory with no city is taxed for 1.
# Unconfirmed: the sea lines, the bonus tiles and Lithuania-Smolensk (kept). Some sources also
# join Estonia-Polotsk and Galicia-Highlands (left out).
map:
  Algeria:
    city: Bejaia
    tax: 3
    land: [Morocco, Tunisia]
    sea: [Valencia]
  Barcelona:
    land: [France, Navarre, Valencia]
    sea: [Burgundy]
  Bavaria:
    land: [Bohemia, Franconia, Highlands, Hungary, Lombardy, Swabia, Venice]
  Bohemia:
    land: [Bavaria, Denmark, Franconia, Highlands, Poland, Saxony]
  Brittany:
    land: [France, Normandy]
    sea: [Ireland, León Castile]
  Bulgaria:
    land: [Galicia, Greece, Hungary, Serbia, Turkey]
  Burgundy:
    land: [France, Lombardy, Lorraine, Swabia]
    sea: [Barcelona]
  Denmark:
    land: [Bohemia, Friesland, Poland, Pomerania, Saxony]
    sea: [Norway, Sweden]
  England:
    city: London
    tax: 3
    gold: true
    bonus: {when_taxed: {archers: 2}}
    land: [Scotland, Wales]
    sea: [Lorraine, Normandy]
  Estonia:
    land: [Lithuania, Rep. Novgorod, Smolensk]
    sea: [Finland]
  Finland:
    land: [Rep. Novgorod]
    sea: [Estonia, Sweden]
  France:
    city: Paris
    tax: 3
    gold: true
    bonus: {when_taxed: {footmen: 1, cavalry: 1}}
    land: [Barcelona, Brittany, Burgundy, Lorraine, Navarre, Normandy]
  Franconia:
    land: [Bavaria, Bohemia, Lorraine, Saxony, Swabia]
  Friesland:
    land: [Denmark, Lorraine, Saxony]
  Galicia:
    land: [Bulgaria, Hungary, Poland, Rusland]
  Granada:
    land: [León Castile, Valencia]
  Greece:
    city: Athens
    tax: 2
    land: [Bulgaria, Serbia, Turkey]
    sea: [Tunisia]
  Highlands:
    land: [Bavaria, Bohemia, Hungary, Poland]
  Hungary:
    city: Buda
    tax: 3
    land: [Bavaria, Bulgaria, Galicia, Highlands, Poland, Serbia, Venice]
  Ireland:
    city: Dublin
    tax: 2
    sea: [Brittany, Scotland, Wales]
  Kingdom of Sicily:
    land: [Rome]
    sea: [Venice]
  León Castile:
    city: Madrid
    tax: 3
    gold: true
    bonus: {when_taxed: {footmen: 4}}
    land: [Granada, Navarre, Portugal, Valencia]
    sea: [Brittany, Morocco]
  Lithuania:
    land: [Estonia, Polotsk, Prussia, Smolensk]
    sea: [Pomerania]
  Lombardy:
    land: [Bavaria, Burgundy, Rome, Swabia]
  Lorraine:
    land: [Burgundy, France, Franconia, Friesland, Saxony, Swabia]
    sea: [England]
  Morocco:
    land: [Algeria]
    sea: [León Castile]
  Navarre:
    land: [Barcelona, France, León Castile, Valencia]
  Normandy:
    land: [Brittany, France]
    sea: [England]
  Norway:
    land: [Sweden]
    sea: [Denmark, Scotland]
  Poland:
    city: Warsaw
    tax: 2
    land: [Bohemia, Denmark, Galicia, Highlands, Hungary, Polotsk, Pomerania, Prussia, Rusland]
  Polotsk:
    land: [Lithuania, Poland, Prussia, Rusland, Smolensk]
  Pomerania:
    land: [Denmark, Poland, Prussia]
    sea: [Lithuania]
  Portugal:
    land: [León Castile]
  Prussia:
    land: [Lithuania, Poland, Polotsk, Pomerania]
  Rep. Novgorod:
    city: Novgorod
    tax: 4
    land: [Estonia, Finland, Smolensk]
  Rome:
    city: Rome
    tax: 4
    gold: true
    bonus: {extra_crowns: 1}
    land: [Kingdom of Sicily, Lombardy]
    sea: [Sardinia]
  Rusland:
    city: Kiev
    tax: 2
    gold: true
    bonus: {supply_line: true}
    land: [Galicia, Poland, Polotsk, Smolensk]
  Sardinia:
    sea: [Rome, Tunisia]
  Saxony:
    city: Berlin
    tax: 4
    gold: true
    bonus: {free_maneuver: true, castle_discount: 3}
    land: [Bohemia, Denmark, Franconia, Friesland, Lorraine]
  Scotland:
    land: [England]
    sea: [Ireland, Norway]
  Serbia:
    land: [Bulgaria, Greece, Hungary, Venice]
  Smolensk:
    land: [Estonia, Lithuania, Polotsk, Rep. Novgorod, Rusland]
  Swabia:
    city: Zurich
    tax: 2
    land: [Bavaria, Burgundy, Franconia, Lombardy, Lorraine]
  Sweden:
    city: Stockholm
    tax: 3
    gold: true
    bonus: {coins_per_win: 4}
    land: [Norway]
    sea: [Denmark, Finland]
  Tunisia:
    land: [Algeria]
    sea: [Greece, Sardinia]
  Turkey:
    city: Constantinople
    tax: 3
    gold: true
    bonus: {with_siege: {footmen: 4}}
    land: [Bulgaria, Greece]
  Valencia:
    land: [Barcelona, Granada, León Castile, Navarre]
    sea: [Algeria]
  Venice:
    land: [Bavaria, Hungary, Serbia]
    sea: [Kingdom of Sicily]
  Wales:
    land: [England]
    sea: [Ireland]
