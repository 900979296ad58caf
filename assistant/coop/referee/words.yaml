# The referee's own words, on top of things.txt. Plurals are understood.

# Never a give-away, unless one is the clue.
shapes: >-
  angle arc arch arrow arrowhead asterisk band bar bend blob block blot border box bracket bulge bump chevron circle coil
  column comma cone crescent crisscross cross cube cuboid curl curve cylinder dash dent diagonal diamond disc disk dome dot
  ellipse figure grid heart hexagon hook hoop ridge slab stub hump kink letter line loop lozenge lump mark notch number oblong octagon
  outline oval parallelogram pentagon point polygon prism pyramid quadrilateral rectangle rhombus ring ripple row scribble
  semicircle shape slash slope speck sphere spike spiral spot square squiggle star stick rod streak stripe strip stroke swirl
  teardrop tick trapezium trapezoid triangle tube wave wedge whorl wiggle zigzag
places: >-
  back base bit bottom center centre chunk circuit core corner crossing edge end extension fragment front gap half hole
  flat hollow inch inside intersection item joint junction layer middle opening outside part path nub peak piece place portion
  quarter rear rim room section segment semi side slice slit slot space stretch surface tip top way
# What is on the table, and what people say of the game and to each other.
talk: >-
  addition art attachment board canvas card chat cheat climb cling come connection cope copy counter craft creation cure
  cut cutting dimension dive draft draw drawing duplicate effect etcetera feature fell felt flick form formation goody guide
  horror image ink insert inspiration invention keep layout load marker masterpiece match mess mine miniature mix modification
  mum must necessity need object obstacle overlay page paper pattern photo picture print product puzzle remake repeat
  requirement reset reverse setup shot stage sketch smear smudge spread squash structure stuff subject sucker surround system
  moment minute rest last next other one time win finish start record sake
  thing thingy timer token treat trick version whiteboard work works world
# Whole phrases in which a thing's name names no such thing.
sayings: >-
  hand side, left hand, right hand, your hand, other hand, your fist, your fingertip, your thumb,
  finger wide, finger long, finger apart, steady hand, a hand with, by hand,
  my head, my brain, my eye, your eye open, your eye on, an eye on, piece of cake, the pen, your pen, that pen, my pen,
  your pencil, the computer will, the computer can, the computer won't, the computer is going, the computer to,
  the computer know, the computer get, the computer guess, the machine will, the camera can, to the camera, the holder,
  on the clock, clock is ticking, on earth, hang on, bear with, my bad, your seat, free hand, head up, head down,
  head toward, head left, head right, head back, head straight, head over, head for, head to, mirror image, ball park,
  plus sign, minus sign, equal sign, right track, oh boy, oh man, good man, good girl, good boy, top of my head, rocket science
# A request at the table: the rest of its sentence is not about the drawing.
asides: >-
  pass me, pass the, hand me, get me, want a, want some, want any, anyone want, who want, who left, let the, excuse me,
  need a drink, who ate, who took

# Things that WordNet lacks, or knows better as something else.
things: >-
  alien angel astronaut baseball basketball bonfire calendar campfire cartoon clown cowboy crust dinosaur dragon eiffel
  emoji fairy firefighter firetruck football ghost halo hurricane icecream laptop lightning lisa mermaid microwave monster
  motorbike passport pirate policeman postcard princess puck raccoon raindrop robot rollerskate santa scorpion seesaw
  smartphone smiley snowflake snowman spaceship spreadsheet sunglasses sunshine superhero teddy tornado tshirt tv ufo
  unicorn vampire volcano waterslide whale witch wizard yoga zombie smoke steam snow rain fur water ice flame
  animal tentacle thorn siren money coin food knight soldier doctor farmer racket racquet pupil saucer golf hockey tennis
  wheel duck cloud crown tiger swan parrot church bush telephone television radio hammer trumpet harp sock birthday christmas
# The same, for words that name a thing only as nouns.
nouns: >-
  baby book boy child fire girl grin head king lady light man person people phone plant rake ray sand sign smile steps
  storm tail track wood woman stamp speaker remote tap pip sprinkle label scale gift shadow splash spark park school city
  town honey sugar pumpkin mirror aerial cork log rubber sponge chalk wax puddle tale sale wail son
# Names of more than one word, none of which is enough alone.
compounds: >-
  flip flop, remote control, see saw, roller skate, swing set, stop sign, traffic light, stick figure, stick man,
  diving board, paper clip

# What Whisper writes for a fair word. These count only when it is very sure, or they are the clue.
misheard: >-
  lion lime liner linen lane loin vine wine dock dart doll dog duck dove daughter pot cot curb kerb carve cove ark oak
  squire squirrel circus sickle cycle hovel owl opal oven anvil hedge egg tub tap cap gab coroner hart stair steer
  drawer straw jaw drill trowel door store shade sheep ship sheet chip grape tape cape scythe cider site medal metal needle
  model bottle button bum pump bomb lube lip slope spy spire spider rose roe robe rope hat calf hoof tooth toe fork tree
  pear hen pan pin gate dish lash ash bag pig peg bug beak bead bed bat boat boot wig weed wire cord coin comb corn crust
  stalk stork stove sidewalk rag wreck tangle ankle uncle triangle canal tunnel lock lung log lawn shore shirt
# How it spells the names of letters. Beside "letter" or "shape" they are letters.
letters: bee sea see dee gee eye jay ell el em hen pea pee cue queue ess tea tee ewe yew vee ex eggs axe wye zed zee
