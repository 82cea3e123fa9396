# The campaign. A chapter's id names its picture in assets/campaign, which has six stops.
# Each challenge is a file in rulesets/campaign.
chapters:
  - id: greenvale
    name: Greenvale
    idea: Keep regions open
    challenges:
      - first-steps
      - the-millpond
      - two-woods
      - the-long-furrow
      - good-neighbours
      - every-acre
  - id: mirror-lakes
    name: Mirror Lakes
    idea: Count what is to come
    challenges:
      - the-last-three
      - late-crowns
      - the-moat
      - the-painters-view
      - three-heirs
      - the-inland-sea
  - id: thorn-market
    name: Thorn Market
    idea: Draft cheap to draft first
    challenges:
      - a-penny-saved
      - the-beggar-king
      - one-of-each
      - dry-feet
      - the-early-bird
      - roses-and-thorns
  - id: deep-hills
    name: Deep Hills
    idea: Make the mines pay
    challenges:
      - the-first-seam
      - bog-gold
      - the-deep-gallery
      - fools-gold
      - under-the-keep
      - the-mother-lode
  - id: middlemark
    name: Middlemark
    idea: Hold the centre
    challenges:
      - true-north
      - the-pocket-kingdom
      - the-castle-garden
      - the-keystone
      - four-winds
      - the-perfect-realm
  - id: tax-isles
    name: Tax Isles
    idea: Tax what will grow
    challenges:
      - the-lonely-taxman
      - two-harbours
      - a-lean-crew
      - the-granary
      - the-long-ledger
      - the-great-isle
  - id: clockwork-garden
    name: Dorothy’s Garden
    idea: Deny Dorothy
    challenges:
      - tea-with-dorothy
      - hide-the-gold
      - a-lean-year
      - her-favourite-wood
      - wound-tight
      - the-clock-strikes-ten
  - id: tourney-field
    name: Tourney Field
    idea: Win the duel
    challenges:
      - the-gauntlet
      - the-border-lake
      - three-banners
      - the-old-marshal
      - the-siege
      - the-high-crown
