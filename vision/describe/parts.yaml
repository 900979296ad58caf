# What a drawing of each word mostly shows. Model-labelled. A part is listed only if many words have it,
# so that hearing of it narrows a drawing down without naming it.
a face: >-
  angel, bat, bear, beard, bee, bird, cat, cow, crab, crocodile, dog, dolphin, dragon, duck, elephant, face, fish,
  frog, goatee, hedgehog, lion, mermaid, monkey, mouse, octopus, owl, panda, parrot, penguin, pig, rabbit, raccoon,
  rhinoceros, shark, sheep, skull, smiley face, snowman, squirrel, teddy-bear, The Mona Lisa, tiger, whale, horse,
  zebra, camel, giraffe, kangaroo, flamingo, swan, sea turtle, snake, snail
ears: >-
  bear, cat, cow, dog, elephant, horse, kangaroo, monkey, mouse, panda, pig, rabbit, raccoon, rhinoceros, squirrel,
  teddy-bear, tiger, zebra
legs: >-
  ant, bear, bed, bench, bird, camel, cat, chair, cow, crab, crocodile, dog, dragon, elephant, flamingo, frog, giraffe,
  hedgehog, horse, kangaroo, lion, lobster, monkey, mosquito, octopus, panda, pants, piano, pig, raccoon, rhinoceros,
  scorpion, sea turtle, sheep, spider, squirrel, table, teddy-bear, tiger, yoga, zebra
a tail: >-
  airplane, bird, cat, cow, crocodile, dog, dolphin, dragon, duck, fish, helicopter, horse, kangaroo, lobster,
  mermaid, monkey, mouse, parrot, pig, raccoon, scorpion, shark, snake, squirrel, tiger, whale, zebra
wings: airplane, angel, animal migration, bat, bee, bird, butterfly, dragon, duck, mosquito, owl, parrot, penguin, swan
a beak: bird, duck, flamingo, owl, parrot, penguin, swan
fins: dolphin, fish, mermaid, shark, whale
wheels: >-
  ambulance, bicycle, bulldozer, bus, cannon, car, firetruck, motorbike, pickup truck, police car, rollerskates,
  school bus, skateboard, tractor, train, truck, van
windows: >-
  airplane, ambulance, bus, car, castle, church, cruise ship, firetruck, flying saucer, hospital, house, lighthouse,
  pickup truck, police car, school bus, skyscraper, submarine, train, truck, van
a roof: barn, church, house, lighthouse, windmill
a handle: >-
  axe, basket, broom, bucket, coffee cup, cooler, door, drill, fork, frying pan, golf club, hammer, knife, lantern,
  megaphone, microphone, mug, paint can, paintbrush, pliers, purse, rake, saw, scissors, screwdriver, shovel, spoon,
  suitcase, sword, teapot, tennis racquet, toothbrush, umbrella
buttons or knobs: >-
  calculator, camera, cell phone, computer, dishwasher, dresser, keyboard, laptop, microwave, oven, radio,
  remote control, stereo, stove, telephone, washing machine
a stem or leaves: >-
  apple, asparagus, blackberry, blueberry, broccoli, bush, carrot, flower, garden, grapes, house plant, leaf, mushroom,
  onion, palm tree, pear, pineapple, strawberry, tree
strings: cello, guitar, harp, hot air balloon, parachute, tennis racquet, violin
a flame: birthday cake, campfire, candle, fireplace, lantern, lighter, matches
