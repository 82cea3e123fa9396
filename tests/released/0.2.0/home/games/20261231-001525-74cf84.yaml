format: 1
game: risk-europe
id: 20261231-001525-74cf84
started: '2026-12-31T00:15:25Z'
deal_number: 7
moves:
- capital Turkey
- settle 3 in Turkey; rest in Bulgaria
- capital England
- settle 3 in England; rest in Lorraine
- capital Rusland
- settle 2 in Rusland; rest in Smolensk
- settle 2 in France; rest in Normandy
- capital Rome
- settle 3 in Rome; rest in Lombardy
- capital Saxony
- settle 3 in Saxony; rest in Denmark
- capital León Castile
- settle 3 in León Castile; rest in Valencia
- settle 2 in Sweden; rest in Norway
- stack king-me siege
- draw king-me
- spend castle in Rome
- draw tax
- spend castle in Saxony
- draw split
- expand Smolensk to Rep. Novgorod with 2 footmen
- tax France
- draw fortify
- fortify Rome
- expand Bulgaria to Hungary with 1 footman
- draw fortify
- fortify Saxony
- expand Lorraine to Swabia with 1 footman
- draw tax
- spend 1 footman in Rep. Novgorod; 1 footman in León Castile; castle in Rep. Novgorod
- maneuver Normandy to France with 2 footmen
- done
- stack fortify split
- maneuver Norway to Sweden with 2 footmen
- fortify Sweden
- draw split
- expand Rome via Lombardy to Swabia with 3 footmen
- draw siege
- expand Denmark to Poland with 1 footman
- draw fortify
- fortify Rusland
- expand Valencia to Algeria with 1 footman
- expand France to Lorraine with 4 footmen 1 cavalry
- draw fortify
- fortify Hungary
- expand Hungary to Poland with 1 footman
- draw split
- maneuver Saxony to Poland with 3 footmen
- draw king-me
- tax León Castile
- roll 2 / -
- roll 1 4 1 / 4
- lose 1 footman
- roll 1 / -
- roll 1 4 2 / 4
- lose 1 cavalry
ruleset:
  format: 1
  game: risk-europe
  id: risk-europe-solo
  name: Risk Europe solo
  summary: Race three automatons to seven crowns, while the program works through their priority lists.
  credits:
  - Solo rules (version 3) by Fabian Barock.
  - Risk Europe is published by Hasbro.
  notes:
  - No official rulebook could be had. The sea lines, the bonus tiles, the crown cards and the tie-break
    for victory are unconfirmed; correct any that differ from your box.
  card: {art: risk-europe, order: 90}
  units:
    footmen: {cost: 1, supply: 35}
    archers: {cost: 2, supply: 12}
    cavalry: {cost: 3, supply: 12}
    siege: {cost: 10, supply: 4}
  castles: {cost: 12, supply: 8}
  crown_cards: {cost: 10, supply: 8}
  setup: {coins: 5, footmen: 5}
  cards:
    tax:
      name: Tax / Spend
      copies: 2
      orders: [tax, spend]
    king-me:
      name: Tax / Spend with King Me
      copies: 1
      orders: [tax, spend]
      bonus: king-me
    split:
      name: Split Expand / Maneuver
      copies: 2
      orders: [split, maneuver]
    fortify:
      name: Expand / Maneuver with Fortify
      copies: 2
      orders: [expand, maneuver]
      bonus: fortify
    siege:
      name: Expand / Maneuver with Siege Assault
      copies: 1
      orders: [expand, maneuver]
      bonus: assault
  fortify: {city: 3, castle: 4, disputed: true}
  assault: {dice: 2, hit: 3}
  battle:
    ranks:
    - {dice: 2, hit: 3, unit: siege}
    - {dice: 1, hit: 5, unit: archers}
    - {dice: 1, hit: 3, unit: cavalry}
    attacker_dice: 3
    defender_dice: 2
  victory:
    crowns: 7
    ties: [territories, coins]
    reprieve: true
    last_round: 200
  difficulties: {Standard: 0, Hard: 5, Harder: 10, Hardest: 20}
  automatons:
    extra_coins: 0
    placement:
      Madrid:
        footmen: 3
        next_door:
        - [Valencia]
      Paris:
        footmen: 3
        next_door:
        - [Lorraine]
        - [Normandy]
        - [Navarre]
      London:
        footmen: 3
        next_door:
        - [Lorraine]
        - [Normandy]
        - [Wales]
      Stockholm:
        footmen: 3
        next_door:
        - [Denmark]
        - [Finland]
      Kiev:
        footmen: 2
        next_door:
        - [Smolensk]
      Rome:
        footmen: 3
        next_door:
        - [Lombardy]
      Berlin:
        footmen: 3
        next_door:
        - [Lorraine]
        - [Denmark]
        - [Bohemia, Franconia]
      Constantinople:
        footmen: 3
        next_door:
        - [Bulgaria]
    leaves_behind: [footmen, archers, siege, cavalry]
    recruits_first: [cavalry, archers, footmen]
    attacks: {1: 0, 6: 3, 11: 4, 16: 5, 21: any}
    purchases:
      5: {footmen: 2, archers: 0, cavalry: 1, siege: 0, castles: 0}
      6: {footmen: 1, archers: 1, cavalry: 1, siege: 0, castles: 0}
      7: {footmen: 2, archers: 1, cavalry: 1, siege: 0, castles: 0}
      8: {footmen: 2, archers: 0, cavalry: 2, siege: 0, castles: 0}
      9: {footmen: 2, archers: 2, cavalry: 1, siege: 0, castles: 0}
      10: {footmen: 0, archers: 0, cavalry: 0, siege: 1, castles: 0}
      11: {footmen: 1, archers: 0, cavalry: 0, siege: 1, castles: 0}
      12: {footmen: 0, archers: 0, cavalry: 0, siege: 0, castles: 1}
      13: {footmen: 0, archers: 0, cavalry: 1, siege: 1, castles: 0}
      14: {footmen: 2, archers: 0, cavalry: 0, siege: 0, castles: 1}
      15: {footmen: 2, archers: 0, cavalry: 1, siege: 1, castles: 0}
      16: {footmen: 2, archers: 1, cavalry: 0, siege: 0, castles: 1}
      17: {footmen: 2, archers: 1, cavalry: 1, siege: 1, castles: 0}
      18: {footmen: 2, archers: 0, cavalry: 1, siege: 0, castles: 1}
      19: {footmen: 2, archers: 2, cavalry: 1, siege: 1, castles: 0}
      20: {footmen: 3, archers: 1, cavalry: 1, siege: 0, castles: 1}
    with_crown_card: {footmen: 2, archers: 0, cavalry: 0, siege: 0}
    footmen_per_archer: 2
    priorities:
      tax: [most_coins, tax_bonus]
      castle: [highest_tax, fewest_units]
      recruits: [highest_tax, fewest_units]
      siege_weapon: [nearest, highest_tax, fewest_enemies]
      split: [highest_tax, fewest_enemies, largest_army]
      expand: [highest_tax, fewest_enemies, largest_army]
      approach: [highest_tax, largest_army]
      relieve: [highest_tax, largest_army, most_enemies]
      reinforce: [highest_tax, fewest_units, fewest_enemies, largest_army]
      fortify: [fewest_units, highest_tax, capital]
      assault: [most_enemies, strongest_camp, largest_army]
    readings:
      keeps_change: true
      buys_on: true
      loses_first: [footmen, archers, cavalry, siege]
      rerolls: below-average
      leaves_when_crossing: 1
      castle_discount: true
      free_maneuver: false
      supply_line: false
      fallback_neighbour: random
      spare_castle: unbought
      reshuffles: round-start
      empty_row: lower-row
      idle_armies: advance
  map:
    Algeria:
      city: Bejaia
      tax: 3
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Morocco, Tunisia]
      sea: [Valencia]
    Barcelona:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [France, Navarre, Valencia]
      sea: [Burgundy]
    Bavaria:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bohemia, Franconia, Highlands, Hungary, Lombardy, Swabia, Venice]
      sea: []
    Bohemia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Denmark, Franconia, Highlands, Poland, Saxony]
      sea: []
    Brittany:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [France, Normandy]
      sea: [Ireland, León Castile]
    Bulgaria:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Galicia, Greece, Hungary, Serbia, Turkey]
      sea: []
    Burgundy:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [France, Lombardy, Lorraine, Swabia]
      sea: [Barcelona]
    Denmark:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bohemia, Friesland, Poland, Pomerania, Saxony]
      sea: [Norway, Sweden]
    England:
      city: London
      tax: 3
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 2, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Scotland, Wales]
      sea: [Lorraine, Normandy]
    Estonia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Lithuania, Rep. Novgorod, Smolensk]
      sea: [Finland]
    Finland:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Rep. Novgorod]
      sea: [Estonia, Sweden]
    France:
      city: Paris
      tax: 3
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 1, archers: 0, cavalry: 1, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Barcelona, Brittany, Burgundy, Lorraine, Navarre, Normandy]
      sea: []
    Franconia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Bohemia, Lorraine, Saxony, Swabia]
      sea: []
    Friesland:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Denmark, Lorraine, Saxony]
      sea: []
    Galicia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bulgaria, Hungary, Poland, Rusland]
      sea: []
    Granada:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [León Castile, Valencia]
      sea: []
    Greece:
      city: Athens
      tax: 2
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bulgaria, Serbia, Turkey]
      sea: [Tunisia]
    Highlands:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Bohemia, Hungary, Poland]
      sea: []
    Hungary:
      city: Buda
      tax: 3
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Bulgaria, Galicia, Highlands, Poland, Serbia, Venice]
      sea: []
    Ireland:
      city: Dublin
      tax: 2
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: []
      sea: [Brittany, Scotland, Wales]
    Kingdom of Sicily:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Rome]
      sea: [Venice]
    León Castile:
      city: Madrid
      tax: 3
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 4, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Granada, Navarre, Portugal, Valencia]
      sea: [Brittany, Morocco]
    Lithuania:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Estonia, Polotsk, Prussia, Smolensk]
      sea: [Pomerania]
    Lombardy:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Burgundy, Rome, Swabia]
      sea: []
    Lorraine:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Burgundy, France, Franconia, Friesland, Saxony, Swabia]
      sea: [England]
    Morocco:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Algeria]
      sea: [León Castile]
    Navarre:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Barcelona, France, León Castile, Valencia]
      sea: []
    Normandy:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Brittany, France]
      sea: [England]
    Norway:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Sweden]
      sea: [Denmark, Scotland]
    Poland:
      city: Warsaw
      tax: 2
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bohemia, Denmark, Galicia, Highlands, Hungary, Polotsk, Pomerania, Prussia, Rusland]
      sea: []
    Polotsk:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Lithuania, Poland, Prussia, Rusland, Smolensk]
      sea: []
    Pomerania:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Denmark, Poland, Prussia]
      sea: [Lithuania]
    Portugal:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [León Castile]
      sea: []
    Prussia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Lithuania, Poland, Polotsk, Pomerania]
      sea: []
    Rep. Novgorod:
      city: Novgorod
      tax: 4
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Estonia, Finland, Smolensk]
      sea: []
    Rome:
      city: Rome
      tax: 4
      gold: true
      bonus:
        extra_crowns: 1
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Kingdom of Sicily, Lombardy]
      sea: [Sardinia]
    Rusland:
      city: Kiev
      tax: 2
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: true
      land: [Galicia, Poland, Polotsk, Smolensk]
      sea: []
    Sardinia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: []
      sea: [Rome, Tunisia]
    Saxony:
      city: Berlin
      tax: 4
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 3
        free_maneuver: true
        supply_line: false
      land: [Bohemia, Denmark, Franconia, Friesland, Lorraine]
      sea: []
    Scotland:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [England]
      sea: [Ireland, Norway]
    Serbia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bulgaria, Greece, Hungary, Venice]
      sea: []
    Smolensk:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Estonia, Lithuania, Polotsk, Rep. Novgorod, Rusland]
      sea: []
    Swabia:
      city: Zurich
      tax: 2
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Burgundy, Franconia, Lombardy, Lorraine]
      sea: []
    Sweden:
      city: Stockholm
      tax: 3
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 4
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Norway]
      sea: [Denmark, Finland]
    Tunisia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Algeria]
      sea: [Greece, Sardinia]
    Turkey:
      city: Constantinople
      tax: 3
      gold: true
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 4, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bulgaria, Greece]
      sea: []
    Valencia:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Barcelona, Granada, León Castile, Navarre]
      sea: [Algeria]
    Venice:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [Bavaria, Hungary, Serbia]
      sea: [Kingdom of Sicily]
    Wales:
      tax: 1
      gold: false
      bonus:
        extra_crowns: 0
        when_taxed: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        with_siege: {footmen: 0, archers: 0, cavalry: 0, siege: 0}
        coins_per_win: 0
        castle_discount: 0
        free_maneuver: false
        supply_line: false
      land: [England]
      sea: [Ireland]
