# The Court. A ruleset may set any of these keys under `the_court`.
face_up: 3
price: 2       # tokens of different kinds, for a face-up tile
pile_price: 4  # and for any tile of the face-down pile
