# The campaign. A chapter's id names its picture in assets/campaign, which has six stops.
# Each challenge is a file in rulesets/campaign. The easiest come first, unless one introduces the rules.
# A chapter is opened by the one before it, or by the one named in `after`.
chapters:
  - id: greenvale
    name: Greenvale
    idea: Keep regions open
    challenges:
      - first-steps
      - every-acre
      - the-long-furrow
      - two-woods
      - good-neighbours
      - the-millpond
  - id: mirror-lakes
    name: Mirror Lakes
    idea: Count what is to come
    challenges:
      - the-last-three
      - late-crowns
      - three-heirs
      - the-moat
      - the-inland-sea
      - the-painters-view
  - id: thorn-market
    name: Thorn Market
    idea: Draft cheap to draft first
    challenges:
      - dry-feet
      - one-of-each
      - the-early-bird
      - the-beggar-king
      - roses-and-thorns
      - a-penny-saved
  - id: deep-hills
    name: Deep Hills
    idea: Make the mines pay
    challenges:
      - bog-gold
      - the-first-seam
      - fools-gold
      - the-deep-gallery
      - under-the-keep
      - the-mother-lode
  - id: middlemark
    name: Middlemark
    idea: Hold the centre
    challenges:
      - the-keystone
      - the-perfect-realm
      - true-north
      - four-winds
      - the-pocket-kingdom
      - the-castle-garden
  - id: tax-isles
    name: Tax Isles
    idea: Tax what will grow
    challenges:
      - the-lonely-taxman
      - the-granary
      - a-lean-crew
      - two-harbours
      - the-long-ledger
      - the-great-isle
  - id: clockwork-garden
    name: Dorothy’s Park
    idea: Deny Dorothy
    challenges:
      - tea-with-dorothy
      - a-lean-year
      - hide-the-gold
      - wound-tight
      - the-clock-strikes-ten
      - her-favourite-wood
  - id: tourney-field
    name: Tourney Field
    idea: Win the duel
    challenges:
      - three-banners
      - the-siege
      - the-old-marshal
      - the-border-lake
      - the-gauntlet
      - the-high-crown
  - id: giants-pass
    name: Giants’ Pass
    idea: Live with giants and quests
    after: thorn-market
    challenges:
      - a-heavy-guest
      - follow-the-footprints
      - the-grand-parade
      - the-lost-corner
      - the-bleak-king
      - return-to-sender
  - id: royal-court
    name: Royal Court
    idea: Spend tokens at The Court
    after: thorn-market
    challenges:
      - the-new-mill
      - a-good-catch
      - the-queens-ball
      - a-call-to-arms
      - the-full-storehouse
      - the-master-builder
