# What a portrait is rolled from, and the parts that we add to Open Peeps, on the same 704-unit square.

hair:
  any: afro bangs bangs-2 bantu-knots bun bun-2 buns cornrows cornrows-2 dreads-1 dreads-2 flat-top flat-top-long gray-bun
    gray-medium gray-short hat-beanie hat-hip hijab long long-bangs long-curly medium-1 medium-2 medium-3 medium-bangs
    medium-bangs-2 medium-bangs-3 medium-straight mohawk mohawk-2 no-hair-1 no-hair-3 pomp shaved-1 shaved-2 shaved-3 short-1
    short-2 short-3 short-4 short-5 turban twists twists-2
  under-a-hat: bangs bangs-2 cornrows cornrows-2 gray-medium gray-short long long-bangs medium-1 medium-2 medium-3
    medium-bangs medium-bangs-2 medium-straight no-hair-1 no-hair-3 short-1 short-2 short-3
  short: bantu-knots cornrows flat-top gray-bun gray-short mohawk mohawk-2 no-hair-1 no-hair-2 shaved-2 short-1 short-2
    short-4 short-5 twists twists-2
  bald: no-hair-1 no-hair-2
  fur: bear
  with-a-beard: afro cornrows dreads-1 dreads-2 flat-top flat-top-long gray-short hat-beanie hat-hip mohawk mohawk-2 no-hair-1
    no-hair-2 no-hair-3 pomp shaved-2 short-1 short-2 short-3 short-4 short-5 turban twists twists-2
faces: blank calm cheeky contempt cute driven driven eating-happy explaining old serious smile smile smile-big
  smile-teeth-gap solemn suspicious tired
beards: beard-chin beard-full beard-full-2 beard-full-3 beard-full-4 goatee-1 goatee-2 moustache-1 moustache-2 moustache-3
  moustache-4 moustache-5 moustache-6 moustache-7 moustache-8 moustache-9
glasses: glasses glasses-2 glasses-3 glasses-4 glasses-5

# A shape is a fill, then an SVG path or `circle X Y RADIUS`. It has a black outline unless it starts with `flat`.
# `hair` is the list that suits the part, and `hides` is what is then not rolled.
parts:
  pointed-hat:
    layer: hat
    hair: under-a-hat
    shapes:
      - accent M235 205C280 110 320 20 335 -50C300 -62 255 -48 215 -12C225 -95 320 -140 395 -95C455 -40 490 80 545 180Z
      - accent M105 262C170 185 330 160 430 158C530 156 625 165 668 200C620 250 500 262 385 270C280 277 160 295 105 262Z
      - flat white M392 28L406 66L446 68L415 93L426 132L392 110L358 132L369 93L338 68L378 66Z
  hood:
    layer: hat
    hair: bald
    shapes:
      - accent M330 40C470 70 590 180 602 330C608 420 590 500 560 560C590 420 560 270 455 232C340 250 285 360 290 450
        C294 520 340 580 420 620L400 680C290 670 190 630 150 570C130 470 140 330 175 230C205 150 270 110 330 40Z
  top-hat:
    layer: hat
    hair: under-a-hat
    shapes:
      - black M245 215L205 -10C290 -55 440 -65 525 -40L530 185Z
      - accent M243 205L232 140C330 112 440 104 528 112L530 180Z
      - black M140 245C230 190 480 150 625 178C610 240 260 290 140 245Z
  peaked-cap:
    layer: hat
    hair: under-a-hat
    shapes:
      - accent M222 232C175 205 160 170 185 145C270 80 460 38 570 62C605 85 585 140 548 190Z
      - white M218 222C320 180 450 168 550 178L556 228C450 218 330 232 222 275Z
      - black M345 242C430 216 510 216 556 226C600 240 630 262 640 282C540 296 420 280 345 242Z
      - white circle 470 125 27
  brimmed-hat:
    layer: hat
    hair: under-a-hat
    shapes:
      - accent M228 215C228 140 245 75 285 52C325 72 380 66 440 38C500 60 535 120 545 190Z
      - black M228 210L232 168C340 172 450 160 536 140L545 188Z
      - accent M85 215C200 235 480 205 680 150C660 235 520 268 385 275C260 282 140 275 85 215Z
  helmet: &helmet
    layer: hat
    hair: under-a-hat
    shapes:
      - &shell accent M178 345C160 190 250 85 390 85C500 85 570 160 580 250L612 275C500 262 400 272 320 295C285 330 230 350 178 345Z
      - flat white M250 215C265 170 300 140 345 128L350 148C312 160 285 185 270 222Z
  medic-helmet:
    <<: *helmet
    shapes:
      - *shell
      - flat white M432 130H468V168H506V204H468V242H432V204H394V168H432Z
  spiked-helmet:
    <<: *helmet
    shapes:
      - white M205 200L120 120L255 140Z
      - white M295 115L280 5L370 90Z
      - white M440 95L510 5L510 130Z
      - *shell
  bandana:
    layer: hat
    hair: short
    shapes:
      - accent M215 275L120 250L150 305L110 365L215 320Z
      - accent M212 262C320 222 450 208 545 215L558 272C450 264 330 282 212 325Z
  goggles:
    layer: hat
    hair: short
    shapes:
      - black M215 262C270 240 320 230 360 226L362 256C310 262 260 278 213 296Z
      - white circle 410 228 58
      - accent circle 410 228 34
      - white circle 528 222 48
      - accent circle 530 222 27
  headphones:
    layer: hat
    hair: short
    shapes:
      - white M222 340C215 220 260 120 370 92L385 122C295 150 255 235 260 340Z
      - accent circle 238 395 66
      - white circle 238 395 24
      - black M262 450C300 500 350 515 405 510C350 515 300 500 262 450Z
      - black circle 412 510 14
  visor:
    layer: eyes
    hair: short
    shapes:
      - white M255 325L590 302C605 330 607 365 598 392L262 412Z
      - flat accent M385 344L575 332L577 362L387 376Z
      - white circle 238 378 62
      - flat accent circle 238 378 26
  lens:
    layer: eyes
    hair: short
    shapes:
      - grey M335 245L455 232L462 420L358 452C335 390 328 310 335 245Z
      - accent circle 408 355 50
      - flat white circle 424 338 13
      - flat black circle 362 272 8
      - flat black circle 432 264 8
      - flat black circle 376 424 8
  jaw-plate:
    layer: mouth
    hair: short
    hides: beard
    shapes:
      - grey M262 425C340 462 470 462 582 438C585 510 545 565 455 572C370 572 295 510 262 425Z
      - black M430 488V538Z
      - black M472 488V542Z
      - black M514 484V530Z
      - accent circle 300 455 24
  aerial:
    layer: behind
    hair: short
    shapes: [black M222 370L180 120Z, accent circle 177 100 26]
  jets:
    layer: behind
    shapes:
      - grey M70 700V470C70 420 110 385 125 380C140 385 180 420 180 470V700Z
      - accent M70 470C70 420 110 385 125 380C140 385 180 420 180 470Z
      - grey M590 700V490C590 445 622 412 636 408C650 412 682 445 682 490V700Z
      - accent M590 490C590 445 622 412 636 408C650 412 682 445 682 490Z
  shoulder-plates:
    layer: collar
    shapes:
      - grey M35 730C45 620 120 560 235 565C262 610 255 680 215 740Z
      - grey M505 585C590 575 660 630 680 730L560 740C520 700 500 640 505 585Z
      - flat black circle 205 610 9
      - flat black circle 185 690 9
      - flat black circle 548 625 9
  tie:
    layer: collar
    shapes:
      - white M250 590L312 552L410 650L335 700Z
      - white M515 595L478 572L420 650L480 692Z
      - black M392 648H440L448 760H384Z
  scarf:
    layer: collar
    shapes:
      - accent M262 545C330 590 440 600 510 570C535 600 530 640 505 660C420 690 300 670 238 620C232 590 242 562 262 545Z
      - accent M270 640L345 668L325 780L245 760Z
  wings:
    layer: behind
    shapes:
      - accent M250 640C200 520 140 420 50 330C70 420 40 470 10 510C60 520 70 570 45 630C100 610 130 650 130 700Z
      - accent M520 640C580 540 640 440 735 350C715 430 740 480 765 520C720 530 710 580 730 635C680 620 650 655 650 700Z
  shell:
    layer: behind
    shapes:
      - accent M10 760C0 560 110 440 300 440C520 440 690 540 710 760Z
      - black M60 560L150 590L190 500L150 590L120 690L150 590Z
  quills:
    layer: behind
    hair: short
    shapes:
      - white M240 480L85 500L205 410L55 360L200 315L75 215L225 220L150 85L285 150L280 5L370 115L440 0L455 130L570 70L520 200Z
  tail:
    layer: behind
    shapes:
      - accent M70 720C10 600 5 420 45 310C65 260 110 235 150 250C185 265 190 305 165 335C160 305 130 295 110 325C75 400 90 560 160 660Z
  claw:
    layer: front
    shapes:
      - accent M70 780C40 690 30 590 95 500C120 550 135 590 130 635C165 605 185 570 195 530C250 610 230 700 175 780Z
  spare-arms:
    layer: behind
    shapes:
      - white M130 700C80 640 60 570 62 510C35 490 25 460 40 440L65 465L62 415L90 455L105 410L115 462L145 445C145 480 130 500 115 512
        C120 570 150 620 200 650Z
  second-head:
    layer: collar
    shapes:
      - white M95 640L100 570C45 545 35 470 70 432C110 395 185 410 200 470C210 515 195 555 165 572L175 620Z
      - flat black circle 118 480 11
      - flat black circle 168 476 11
      - black M115 525C135 540 155 538 170 520C155 538 135 540 115 525Z
  mushrooms:
    layer: collar
    shapes:
      - white M125 630L118 550H152L158 612Z
      - accent M65 560C70 480 190 470 205 548Z
      - flat white circle 120 522 11
      - white M572 625L582 575H606L600 640Z
      - accent M550 575C565 520 640 530 645 588Z
  gills:
    layer: front
    hair: short
    shapes: [accent M215 350L110 300L150 375L90 410L155 435L125 505L228 445Z]
  tongue:
    layer: front
    hides: beard
    shapes:
      - accent M450 492L502 486C500 560 540 590 590 575C620 570 630 605 600 620C510 645 450 580 450 492Z
  eye-stalks:
    layer: front
    hair: short
    shapes:
      - black M335 150C320 110 305 80 290 50C305 80 320 110 335 150Z
      - black M455 150C470 110 485 80 495 50C485 80 470 110 455 150Z
      - white circle 282 25 42
      - white circle 500 22 42
      - flat black circle 294 28 16
      - flat black circle 512 25 16
  third-eye:
    layer: front
    hair: bald
    shapes: [white M405 262C430 222 485 220 512 256C485 292 432 296 405 262Z, flat accent circle 462 258 19]
  brain-waves:
    layer: behind
    shapes:
      - flat accent M175 215L95 190L118 160L45 110L150 140L130 170L195 185Z
      - flat accent M590 190L660 140L630 122L705 55L598 112L625 132L568 165Z
  horns:
    layer: front
    hair: short
    shapes:
      - accent M255 215C190 180 165 100 195 20C215 90 255 130 318 150C312 185 288 208 255 215Z
      - accent M478 150C530 125 562 85 575 15C610 90 595 165 535 205C508 198 488 178 478 150Z
  antennae:
    layer: behind
    hair: bald
    shapes:
      - black M370 140C350 50 280 0 170 20C280 0 350 50 370 140Z
      - black M440 140C470 50 540 0 640 30C540 0 470 50 440 140Z
  long-ears:
    layer: behind
    hair: bald
    shapes:
      - white M285 180C215 80 195 -30 235 -85C310 -50 355 50 358 150Z
      - flat accent M300 140C260 70 245 10 250 -35C295 5 320 70 325 135Z
      - white M415 140C410 30 450 -60 520 -88C555 -20 535 90 488 175Z
      - flat accent M445 130C448 60 470 0 505 -38C515 15 500 80 470 140Z
  pointed-ears:
    layer: behind
    hair: bald
    shapes: [accent M225 250L205 55L360 145Z, accent M440 140L565 50L552 245Z]
  floppy-ears:
    layer: hat
    hair: bald
    shapes:
      - black M310 155C220 130 140 260 138 420C145 490 215 500 255 440C290 360 280 240 310 155Z
      - black M505 170C570 160 630 260 628 370C620 410 585 405 570 370C560 300 545 230 505 170Z
  fur: {layer: behind, hair: fur, hides: beard, shapes: []}
  snout:
    layer: mouth
    hides: beard glasses
    shapes:
      - white M425 400C490 385 570 385 625 405C640 470 590 525 500 528C440 528 405 470 425 400Z
      - black M580 398C605 388 635 395 640 415C635 440 612 448 595 440C580 430 575 412 580 398Z
      - black M470 480C510 498 560 492 598 465C560 492 510 498 470 480Z
  whiskers:
    layer: front
    hides: beard
    shapes: [black M390 440L290 425Z, black M392 468L300 485Z, black M560 435L650 412Z, black M560 465L648 478Z]
  bandit-mask:
    layer: eyes
    shapes:
      - black M300 350C360 290 440 305 478 340C505 305 550 305 575 335L578 392C545 405 505 395 480 372C430 415 350 410 300 350Z
      - flat white circle 410 355 22
      - flat white circle 532 352 18
      - flat black circle 416 357 10
      - flat black circle 537 354 9
  beak:
    layer: mouth
    hides: beard glasses
    shapes: [accent M430 395C520 375 620 410 690 490C600 520 500 530 430 510C412 470 412 430 430 395Z, black M440 465L660 485Z]
  frog-eyes:
    layer: hat
    hair: bald
    hides: beard glasses
    shapes:
      - accent circle 335 150 72
      - accent circle 495 150 64
      - white circle 345 150 42
      - white circle 503 150 36
      - flat black circle 356 152 17
      - flat black circle 513 152 15
