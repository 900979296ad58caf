# What a drawing of each word is, and what it nearly always shows. Model-labelled. A heading is here only if several
# words share it, so that hearing it narrows a drawing down without naming it. A word may stand under two, or none.
kinds:
  some animal: >-
    animal migration, ant, bat, bear, bee, bird, butterfly, camel, cat, cow, crab, crocodile, dog, dolphin, dragon,
    duck, elephant, fish, flamingo, frog, giraffe, hedgehog, horse, kangaroo, lion, lobster, monkey, mosquito,
    mouse, octopus, owl, panda, parrot, penguin, pig, rabbit, raccoon, rhinoceros, scorpion, sea turtle, shark,
    sheep, snail, snake, spider, squirrel, swan, teddy-bear, tiger, whale, zebra, aardvark, albatross, alpaca,
    anteater, antelope, armadillo, baboon, badger, beaver, beetle, bison, boar, bull, bulldog, caterpillar,
    centipede, chameleon, cheetah, chick, chicken, chipmunk, clownfish, cobra, cockroach, crow, dachshund,
    dalmatian, deer, dinosaur, dodo, donkey, dove, dragonfly, eagle, eel, ferret, firefly, fly, fox, goat, goldfish,
    goose, gorilla, grasshopper, guinea pig, hammerhead shark, hamster, hermit crab, heron, hippopotamus,
    hummingbird, hyena, iguana, jellyfish, killer whale, kiwi bird, koala, ladybug, lemur, leopard, lizard, llama,
    mammoth, manatee, meerkat, mole, moose, moth, narwhal, ostrich, otter, peacock, pegasus, pelican, phoenix,
    pigeon, platypus, polar bear, poodle, porcupine, praying mantis, pterodactyl, pufferfish, puffin, ram,
    rattlesnake, reindeer, robin, rooster, rubber duck, sea monster, seagull, seahorse, seal, shrimp, skunk, sloth,
    slug, squid, starfish, stegosaurus, stingray, stork, swordfish, tadpole, toucan, triceratops, turkey,
    tyrannosaurus, unicorn, vulture, walrus, wasp, wolf, wombat, woodpecker, worm, yak
  somebody, or part of somebody: >-
    The Mona Lisa, angel, arm, beard, brain, ear, elbow, eye, face, finger, foot, goatee, hand, knee, leg, mermaid,
    moustache, mouth, nose, skull, smiley face, snowman, toe, tooth, yoga, acrobat, alien, angry face, artist,
    astronaut, baby, baker, ballerina, barber, boy, bride, builder, caveman, cheerleader, chef, clown, cowboy,
    crying, cupid, cyclops, dancing, dentist, detective, devil, diver, doctor, doll, elf, eyebrow, eyelash, fairy,
    family, farmer, firefighter, fisherman, fist, genie, giant, gingerbread man, girl, grandfather, grandmother,
    groom, hair, handstand, jester, judge, juggler, jumping, king, knight, leprechaun, lifeguard, magician, mail
    carrier, man, mummy, neck, ninja, nurse, person, pharaoh, pilot, pirate, police officer, prince, princess,
    queen, referee, robber, running, sad face, sailor, Santa Claus, scarecrow, scientist, shoulder, singer,
    skeleton, soldier, stick figure, sumo wrestler, superhero, teacher, thumb, tongue, troll, twins, vampire,
    Viking, waiter, wink, witch, wizard, woman, zombie
  some vehicle: >-
    aircraft carrier, airplane, ambulance, bicycle, bulldozer, bus, canoe, car, cruise ship, firetruck, flying
    saucer, helicopter, hot air balloon, motorbike, pickup truck, police car, sailboat, school bus, skateboard,
    speedboat, submarine, tractor, train, truck, van, biplane, blimp, bumper car, cable car, camper van, caravan,
    cargo ship, carriage, cement mixer, chariot, combine harvester, convertible, double-decker bus, dump truck,
    excavator, ferry, forklift, garbage truck, go-kart, golf cart, gondola, hovercraft, ice cream truck, jeep, jet
    ski, limousine, monster truck, moped, pirate ship, quad bike, race car, raft, rocket, rowboat, scooter,
    seaplane, sled, snowmobile, snowplow, space shuttle, steamroller, subway train, tandem, tank, taxi, tow truck,
    tram, tricycle, tugboat, unicycle, Viking ship, wagon
  some building or structure: >-
    The Eiffel Tower, The Great Wall of China, barn, bridge, castle, church, door, fence, fireplace, hospital,
    house, jail, lighthouse, roller coaster, skyscraper, stairs, swing set, tent, waterslide, windmill, apartment
    building, arch, bakery, bank, Big Ben, birdhouse, brick wall, circus tent, city, clock tower, Colosseum,
    cottage, doghouse, dollhouse, drawbridge, factory, Ferris wheel, fire station, garage, gate, gingerbread house,
    Golden Gate Bridge, greenhouse, haunted house, hotel, hut, igloo, Leaning Tower of Pisa, library, log cabin,
    mosque, museum, pagoda, palace, pylon, pyramid, restaurant, sandcastle, school, shed, shop, stadium, Stonehenge,
    Sydney Opera House, Taj Mahal, temple, tepee, tower, train station, treehouse, water tower, wind turbine
  something that grows: >-
    asparagus, broccoli, bush, cactus, flower, garden, grass, house plant, leaf, mushroom, palm tree, tree, apple
    tree, bamboo, bonsai, bouquet, branch, Christmas tree, daffodil, dandelion, fern, forest, four-leaf clover,
    hedge, holly, lotus, maple leaf, pine tree, poppy, rose, seaweed, seedling, sunflower, tulip, Venus flytrap,
    vine, wheat, willow tree
  something to eat: >-
    apple, asparagus, banana, birthday cake, blackberry, blueberry, bread, broccoli, cake, carrot, cookie, donut,
    grapes, hamburger, hot dog, ice cream, lollipop, onion, peanut, pear, peas, pineapple, pizza, popsicle, potato,
    sandwich, steak, strawberry, string bean, watermelon, apple core, artichoke, avocado, bacon, bagel, baguette,
    beetroot, bell pepper, burrito, cabbage, candy, candy cane, cauliflower, celery, cheese, cheesecake, cherry,
    chili pepper, chocolate bar, coconut, corn, cotton candy, cracker, croissant, cucumber, cupcake, dumpling, egg,
    eggplant, fig, french fries, fried egg, garlic, ham, kebab, kiwi fruit, leek, lemon, lettuce, mango, noodles,
    olive, orange, pancake, peach, pickle, pie, plum, pomegranate, popcorn, pretzel, pumpkin, radish, raspberry,
    roast chicken, salad, sausage, spaghetti, sundae, sushi, taco, toast, tomato, turnip, waffle, walnut, wedding
    cake, zucchini
  some scenery or weather: >-
    beach, cloud, hurricane, lightning, moon, mountain, ocean, pond, rain, rainbow, river, snowflake, star, sun,
    tornado, avalanche, canyon, cave, cliff, comet, desert, Earth, eclipse, galaxy, hill, iceberg, island, lake,
    oasis, planet, puddle, shooting star, snow, sunset, thunderstorm, tidal wave, volcano, waterfall, whirlpool,
    wind
  some plain figure or pattern: >-
    camouflage, circle, diamond, hexagon, line, octagon, square, squiggle, star, triangle, zigzag, arrow, check
    mark, cross, cube, cylinder, dollar sign, exclamation mark, heart, infinity sign, music note, oval, peace sign,
    pentagon, question mark, rectangle, spiral, yin and yang
  something to wear: >-
    backpack, belt, bowtie, bracelet, crown, eyeglasses, flip flops, hat, headphones, helmet, jacket, necklace,
    pants, rollerskates, shoe, shorts, sock, sweater, t-shirt, underwear, wristwatch, apron, ballet shoe, baseball
    cap, bathrobe, beanie, beret, boot, boxing glove, cape, chef's hat, cowboy boot, cowboy hat, dress, earring,
    glove, goggles, graduation cap, hard hat, high heel, hoodie, ice skate, kilt, kimono, life jacket, mitten,
    overalls, pajamas, party hat, poncho, rain boot, raincoat, ring, scarf, skirt, slipper, sombrero, suit,
    sunglasses, swimsuit, tiara, tie, top hat, tutu, vest, Viking helmet, wedding dress, witch's hat
  some furniture or fitting: >-
    bathtub, bed, bench, ceiling fan, chair, chandelier, couch, door, dresser, fireplace, floor lamp, piano, sink,
    table, toilet, armchair, bookshelf, bunk bed, coat rack, crib, cupboard, deck chair, desk, desk lamp, filing
    cabinet, high chair, office chair, picnic table, rocking chair, shower, stool, throne, wardrobe, window
  some tool or utensil: >-
    axe, broom, crayon, drill, flashlight, fork, frying pan, hammer, key, knife, ladder, marker, nail, paintbrush,
    pencil, pliers, rake, saw, scissors, screwdriver, shovel, spoon, sword, syringe, toothbrush, bottle opener, can
    opener, chainsaw, cheese grater, chisel, chopsticks, comb, corkscrew, crowbar, dustpan, hairbrush, ladle,
    magnifying glass, mop, needle, paint roller, pen, pickaxe, pitchfork, pizza cutter, plunger, pocket knife,
    razor, rolling pin, ruler, saucepan, screw, spatula, tongs, trowel, tweezers, whisk, wrench
  some gadget or machine: >-
    alarm clock, calculator, camera, ceiling fan, cell phone, clock, compass, computer, dishwasher, drill, fan,
    flashlight, headphones, keyboard, laptop, light bulb, microphone, microwave, oven, radio, remote control,
    stereo, stove, telephone, television, toaster, washing machine, wristwatch, blender, cash register, coffee
    maker, computer mouse, game controller, hair dryer, iron, joystick, jukebox, lawn mower, loudspeaker,
    microscope, mixer, pocket watch, printer, projector, record player, refrigerator, robot, sewing machine,
    stopwatch, tablet, typewriter, vacuum cleaner, vending machine, video camera, walkie talkie
  some musical instrument: >-
    cello, clarinet, drums, guitar, harp, piano, saxophone, trombone, trumpet, violin, accordion, bagpipes, banjo,
    bongos, cymbals, electric guitar, flute, French horn, gong, harmonica, maracas, tambourine, tuba, ukulele,
    xylophone
  some container: >-
    backpack, basket, bucket, coffee cup, cooler, cup, envelope, mug, paint can, purse, suitcase, teapot, vase, wine
    bottle, wine glass, baby bottle, barrel, beaker, beer mug, bowl, cardboard box, cauldron, crate, drinking glass,
    flowerpot, honey pot, jam jar, jar, jug, laundry basket, lunchbox, measuring cup, milk carton, paper bag, picnic
    basket, sack, shopping bag, soda can, thermos, tin can, toolbox, trash can, treasure chest, water bottle,
    watering can
  something for sport or play: >-
    baseball, baseball bat, basketball, boomerang, diving board, dumbbell, golf club, hockey puck, hockey stick,
    parachute, rollerskates, see saw, skateboard, snorkel, soccer ball, swing set, teddy-bear, tennis racquet,
    waterslide, American football, ball, baseball glove, basketball hoop, beach ball, bowling ball, bowling pin,
    cricket bat, dartboard, dice, frisbee, golf ball, kite, ping pong paddle, shuttlecock, skis, slide, snowboard,
    surfboard, tennis ball, trampoline, volleyball, yo-yo
# Each of these is told only when none of the kinds in it can be.
broad kinds:
  some everyday object:
    kinds: [something to wear, some furniture or fitting, some tool or utensil, some gadget or machine,
      some musical instrument, some container, something for sport or play]
    words: >-
      anvil, bandage, binoculars, book, bottlecap, calendar, candle, cannon, eraser, fire hydrant, garden hose, hot
      tub, hourglass, lantern, lighter, lipstick, mailbox, map, matches, megaphone, paper clip, passport, picture
      frame, pillow, postcard, power outlet, rifle, sleeping bag, stethoscope, stop sign, streetlight, toothpaste,
      traffic light, umbrella, wheel
# The more telling come first.
parts:
  a long neck: >-
    camel, flamingo, giraffe, swan, alpaca, goose, heron, llama, ostrich, stork
  lots of legs: >-
    ant, crab, lobster, mosquito, octopus, scorpion, spider, beetle, centipede, cockroach, jellyfish, ladybug, squid
  wings: >-
    airplane, angel, bat, bee, bird, butterfly, dragon, mosquito, biplane, dove, dragonfly, eagle, fairy, fly,
    hummingbird, moth, pegasus, pterodactyl, wasp
  a beak: >-
    bird, duck, flamingo, owl, parrot, penguin, swan, chick, chicken, crow, dove, eagle, goose, heron, pelican,
    pigeon, puffin, robin, rooster, rubber duck, seagull, stork, toucan
  fins: >-
    dolphin, fish, shark, whale, clownfish, goldfish, hammerhead shark, killer whale, narwhal, swordfish
  a shell: >-
    crab, lobster, sea turtle, snail, hermit crab
  ears: >-
    bear, cat, dog, elephant, monkey, mouse, panda, pig, rabbit, raccoon, teddy-bear, tiger, donkey, fox, koala,
    wolf
  legs: >-
    bed, bench, camel, chair, cow, crocodile, dog, elephant, flamingo, giraffe, horse, kangaroo, rhinoceros, sheep,
    table, zebra, bull, deer, desk, dinosaur, donkey, goat, hippopotamus, llama, stool, unicorn
  wheels: >-
    ambulance, bicycle, bus, cannon, car, firetruck, motorbike, pickup truck, police car, rollerskates, school bus,
    skateboard, tractor, train, truck, van, jeep, race car, scooter, taxi, tricycle, wagon
  a roof: >-
    barn, church, house, cottage, doghouse, hut, log cabin, shed
  a handle: >-
    axe, basket, broom, bucket, coffee cup, fork, frying pan, golf club, hammer, knife, mug, paintbrush, purse,
    rake, saw, screwdriver, shovel, spoon, suitcase, sword, teapot, tennis racquet, toothbrush, umbrella, jug,
    ladle, saucepan, spatula
  buttons or knobs: >-
    calculator, cell phone, dresser, keyboard, laptop, microwave, oven, radio, remote control, stereo, stove
  a stalk: >-
    apple, asparagus, broccoli, flower, leaf, mushroom, pear, cherry, daffodil, pumpkin, rose, sunflower, tulip
  strings: >-
    cello, guitar, harp, parachute, tennis racquet, violin, banjo, electric guitar, ukulele
  a flame: >-
    birthday cake, campfire, candle, fireplace, lighter
