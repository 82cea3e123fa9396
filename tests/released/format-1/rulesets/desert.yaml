format: 1
game: kingdomino
id: desert
name: Desert
extends: crown-of-thorns
kingdom: {size: 4}
table: {1: {dominoes: 28}}
targets: {Nomad: 10}
tiles:
  terrains: {desert: {letter: D, colour: '#E8C88A', motif: desert}}
  dominoes: {1: D0 D1, 2: D2 W0}
