format: 1
paper: a4
right: 1.5
down: -0.5
