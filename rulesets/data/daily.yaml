# The daily's week, from Monday to Sunday. A date's deal never changes, so neither does this list.
week:
  - {ruleset: crown-of-thorns, picture: crown-of-thorns}
  - {ruleset: dwindling-choices, options: [middle-kingdom], picture: dwindling-choices}
  - {ruleset: princess-dorothy, picture: princess-dorothy}
  - {ruleset: arboretum-solo, picture: arboretum}
  - {ruleset: crown-of-thorns, options: [middle-kingdom, harmony], picture: crown-of-thorns}
  - {ruleset: islands, picture: islands}
  - {ruleset: cunning-dorothy, options: [harmony], picture: princess-dorothy}
