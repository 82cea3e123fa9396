bronze: 38
silver: 60
gold: 76
expert:
- pick 24
- place 24 -1,0 -2,0
- pick 21
- place 21 -3,0 -4,0
- pick 6
- place 6 0,-2 0,-1
- pick 20
- place 20 -3,1 -3,2
- pick 22
- place 22 -4,1 -4,2
- pick 19
- place 19 -2,-1 -1,-1
- pick 23
- place 23 -3,-1 -4,-1
- pick 5
- place 5 -1,1 0,1
- pick 28
- place 28 -1,2 0,2
- pick 25
- place 25 -1,-2 -2,-2
- pick 41
- place 41 -3,-2 -4,-2
- pick 2
- place 2 -2,1 -2,2
