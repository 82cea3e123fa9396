format: 1
game: le-havre
id: le-havre-dummy
name: Le Havre against the dummy
summary: A ten-sided die uses up offers, buildings and ships while you grow rich.
credits: [Le Havre is by Uwe Rosenberg., The designer of this solo variant is not known to us.]
card: {art: le-havre, title: Le Havre, order: 80}
final_may_stay: false          # true: the final action may use the building that your disc is in
dummy:
  # A good: clear that offer. proposal: take the lowest-numbered one.
  # building: enter a random one. ship: remove a random one.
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
  empty_offer: most            # the offer with the most tokens instead; or roll_again, or pass
  # Our readings, where the variant is silent:
  tied_offers: next            # the first after the rolled one, wrapping round; or first
  nothing_to_take: roll_again  # or pass
  # no_ship: pass              # for a 10 alone; left out, it is as nothing_to_take
  may_stay: false              # true: the building it stands in counts as available
  proposals: any               # or buildable, which passes over those that can only be bought
  final_action: false
  zero_is_highest: true        # a D10 that shows 0 is a 10
  chooser: program             # who draws the random building or ship; or player
