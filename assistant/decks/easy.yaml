# Clues for young children, chosen from the two decks. A model chose them as words that a five-year-old knows.

# A few plain shapes draw each of these, and each has a recipe, so there is always a hint. The network gets
# at least three in four of each word's drawings that were held out of its training.
cards: [
  airplane, angel, ant, apple, bed, bee, bicycle, book, butterfly, cactus, camera, candle, car, carrot, castle,
  clock, cloud, cookie, crab, crown, donut, door, envelope, eye, eyeglasses, fish, flower, fork, hamburger, hammer,
  hedgehog, helicopter, hot air balloon, house, ice cream, key, ladder, leaf, light bulb, lion, lollipop, mushroom,
  octopus, owl, palm tree, pencil, penguin, pig, pineapple, pizza, popsicle, rabbit, rain, rainbow, sailboat,
  scissors, sea turtle, sheep, skateboard, snail, snowflake, snowman, spider, stairs, strawberry, sun, swing set,
  sword, table, teapot, teddy-bear, television, toothbrush, traffic light, train, umbrella,
]

classic:
  object: [
    skateboard, sandwich, bell, ladder, paintbrush, flag, mushroom, crayon, kite, envelope, watermelon, tractor, drum,
    broom, candle, balloon, cheese, sock, carrot, tent, rocket, scissors, pizza, button, sunflower, pumpkin, sword,
    bathtub, pillow, hammer, sunglasses, guitar, beach ball, grapes, toothbrush, cupcake, crown, glove, banana,
    necklace, teddy bear, lollipop, umbrella, see-saw, bucket, rubber duck, traffic light, fence,
  ]
  person: [
    worm, dinosaur, unicorn, crab, whale, giraffe, chicken, wizard, spider, frog, tortoise, volcano, shark, hedgehog,
    ladybird, cow, butterfly, beach, kitten, clown, mermaid, baby, rabbit, queen, tiger, witch, jellyfish, ant, snail,
    princess, lion, monkey, starfish, pirate, playground, crocodile, sheep, penguin, caterpillar, zebra, dragon,
    goldfish, octopus, castle, elephant,
  ]
  action: [
    cook, sing, throw, sit, smile, wash your hair, clap, splash, wave, climb, drive, hide, pick apples, wake up, jump,
    write, row a boat, brush your teeth, sneeze, cry, crawl, kiss, feed the ducks, run, hug, catch, fly, slide, eat,
    dance, skip, paint, lay an egg, blow bubbles, laugh, drink, dig, kick, ride a horse, swing, shower,
  ]
  difficult: [
    surprise, treasure hunt, loud, full moon, wish, shadow, itchy, half, traffic jam, hungry, underground, lost,
    midnight, tangled, upside down, empty, fog, fingerprint, thirsty, headache, thunder, zigzag, nightmare, heavy,
    invisible, dizzy, friendship, darkness,
  ]
  pop_culture: [
    The Gingerbread Man, Santa Claus, SpongeBob, Pinocchio, Old MacDonald, Mickey Mouse, Little Red Riding Hood,
    The Little Mermaid, Frosty the Snowman, Spider-Man, Thomas the Tank Engine, Easter Bunny, Peppa Pig,
    The Very Hungry Caterpillar, Lego, Humpty Dumpty, Finding Nemo, Superman, Rapunzel, Goldilocks,
    Jack and the Beanstalk, Peter Rabbit, Tooth Fairy, Batman, Olaf, The Three Little Pigs, Rudolph, Minions, Dumbo,
    Cinderella, The Lion King, Mr Potato Head,
  ]
  catch_all: [
    cobweb, hide and seek, snowman, fireworks, monster, skeleton, birthday, nest, soup, lightning, snowflake, roof,
    thumb, sandcastle, staircase, beard, snowball, ice cream, river, footprint, hot dog, puddle, robot, belly button,
    picnic, heart, football, rainbow, bubble bath, wings, pyjamas, alien, stripes, bridge, ghost, moustache, bedtime,
    cloud, tail, seashell,
  ]
