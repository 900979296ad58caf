# How to dictate each word in shapes. docs/recipes.md explains the language.
alarm clock:
  - big circle
  - small line | from 1 going-up
  - small line | from 1 going-right
  - small half up | from 1 top-both going-up-out
  - small line | from 1 bottom-both going-down-out
angel:
  - big tall triangle up | board bottom
  - small circle | on 1
  - medium tall oval | from 1 both going-up-out
  - small flat oval | on 2 gap
ant:
  - 3 medium wide oval
  - 2 small line | under 1.each
  - 2 small line | from 1.left top going-up
apple:
  - big circle
  - small line | from 1 top going-up
  - small tall lens | from 1 top going-up-right
axe:
  - huge thin rectangle
  - medium triangle left | beside 1 top-right
backpack:
  - big tall rounded rectangle
  - small U up | on 1
  - medium wide rectangle | in 1 bottom
  - medium tall U out | beside 1 both
banana:
  - huge flat crescent down
  - tiny rectangle | from 1 top-right going-up-right
bandage:
  - huge flat rounded rectangle
  - 2 line upright | across 1
  - 4 dot | in 1 rows
barn:
  - big square | board bottom
  - wide trapezoid up | on 1 as-wide
  - medium square | in 1 bottom
  - X | in 3 filling
baseball:
  - big circle
  - dashed curve right | across 1 left
  - dashed curve left | across 1 right
basket:
  - big half down | board bottom
  - U up | on 1 as-wide
  - 3 line grid | across 1
basketball:
  - big circle
  - line upright | across 1
  - line level | across 1
  - curve right | across 1 left
  - curve left | across 1 right
bear:
  - big circle
  - small half up | from 1 top-both going-up-out
  - 2 dot | in 1 top
  - medium wide oval | in 1 bottom
  - tiny circle | in 4
bed:
  - huge flat rectangle
  - medium line | from 1 top-left going-up
  - small line | from 1 bottom-both going-down
  - small wide oval | on 1 left
bee:
  - big wide oval
  - 3 line upright | across 1
  - 2 medium tall oval | on 1 touching
  - small circle | beside 1 left
  - tiny triangle right | beside 1 right
bench:
  - huge flat rectangle
  - small line | under 1 both
  - small line | on 1 both
  - flat rectangle | on 3 as-wide
bicycle:
  - 2 medium circle | board bottom far
  - line | join 1.left 1.right
  - medium triangle down | on 2
  - small T | on 3 both flush
binoculars:
  - 2 medium circle | board bottom gap
  - circle | in 1.each filling
  - tall U up | on 1.each as-wide
  - line | join 3.left right 3.right left
book:
  - 2 big tall rectangle
  - 4 small line level | in 1.each stacked
bowtie:
  - small circle
  - medium triangle in | beside 1 both
bracelet:
  - big bumpy circle
  - bumpy circle | in 1 filling
bridge:
  - huge flat rectangle
  - medium line | from 1 bottom-both going-down
  - curve up | join 2.left bottom 2.right bottom
broccoli:
  - big wide bumpy oval | board top
  - medium tall rectangle | under 1
broom:
  - big line upright | board top
  - medium trapezoid up | under 1
  - 4 line upright | across 2
bucket:
  - big trapezoid down | board bottom
  - curve up | join 1 top-left 1 top-right
bus:
  - huge wide rectangle
  - small circle | under 1 both
  - 4 small square | in 1 top
bush:
  - big wide bumpy oval
  - 5 tiny curve up | in 1 scattered
butterfly:
  - big thin oval
  - 2 medium wide oval | beside 1 both
  - 2 small line | from 1 top going-up
cactus:
  - huge thin oval
  - medium thin oval | from 1 both going-up-out
  - 6 tiny line rising | in 1 scattered
calculator:
  - huge tall rectangle
  - medium flat rectangle | in 1 top
  - 9 tiny square | in 1 bottom rows
calendar:
  - huge wide rectangle | board bottom
  - 4 line grid | across 1
  - flat rectangle | on 1 as-wide
camera:
  - huge wide rectangle
  - medium circle | in 1
  - small circle | in 2
  - small wide rectangle | on 1 right
candle:
  - big thin rectangle | board bottom
  - tiny line | on 1
  - small drop up | on 2
car:
  - huge flat rounded rectangle
  - big half up | on 1
  - small circle | under 1 both
  - line upright | across 2
carrot:
  - big thin triangle down | board bottom
  - 3 medium line | from 1 top going-up
  - 3 tiny line level | in 1 stacked
castle:
  - big wide rectangle | board bottom
  - big thin rectangle | beside 1 bottom-both flush
  - triangle up | on 2.each as-wide
  - 3 tiny square | on 1
  - small U up | in 1 bottom
cat:
  - big circle
  - small triangle up | from 1 top-both going-up-out
  - 2 dot | in 1 top
  - tiny triangle down | in 1
  - 3 medium line | from 4 both going-out
ceiling fan:
  - small circle
  - 4 medium thin oval | around 1
cell phone:
  - huge tall rounded rectangle
  - big tall rectangle | in 1 top
  - tiny circle | under 2 gap
chair:
  - medium flat rectangle
  - square | on 1 as-wide
  - medium line | from 1 bottom-both going-down
  - 2 line upright | across 2
church:
  - big square | board bottom
  - wide triangle up | on 1 as-wide
  - small plus | on 2
  - small U up | in 1 bottom
clock:
  - huge circle
  - medium line | from 1 going-up
  - small line | from 1 going-right
cloud:
  - huge wide bumpy oval
coffee cup:
  - big U down | board bottom
  - line | join 1 top-left 1 top-right
  - medium U right | beside 1 right
  - 3 medium wavy line upright | on 1 gap
compass:
  - huge circle
  - big thin diamond | in 1
  - line level | across 2
  - small circle | on 1
computer:
  - big wide rectangle | board top
  - rectangle | in 1 filling
  - small upright line | under 1
  - big flat rectangle | under 3
  - 2 line grid | across 4
cookie:
  - big circle
  - 7 tiny circle | in 1 scattered
crab:
  - big wide oval
  - 3 small line | from 1 bottom-both going-down-out
  - small line | from 1 top-both going-up-out
  - small V in | tip 3.each
  - 2 tiny circle | on 1 touching
crayon:
  - big thin rectangle
  - triangle up | on 1 as-wide
  - line level | across 1 top
  - line level | across 1 bottom
crown:
  - big flat rectangle | board bottom
  - 3 medium tall triangle up | on 1
  - tiny circle | on 2.each
cup:
  - big tall U down
  - flat oval | on 1 as-wide
diamond:
  - big triangle down | board bottom
  - flat trapezoid up | on 1 as-wide
  - line | join 2 top-both 1 bottom
donut:
  - big circle
  - small circle | in 1
door:
  - huge tall rectangle
  - tiny circle | in 1 right
dresser:
  - huge square
  - 2 line level | across 1
  - 3 tiny circle | in 1 stacked
  - tiny line | under 1 both
drums:
  - big flat oval | board top
  - medium line | from 1 both going-down
  - curve down | join 2.left bottom 2.right bottom
  - medium line | from 1 top going-up-right
  - medium line | from 1 top going-up-left
dumbbell:
  - big flat rectangle
  - medium tall rectangle | beside 1 both
envelope:
  - huge wide rectangle
  - line | join 1 top-both 1
eye:
  - huge wide lens
  - medium circle | in 1
  - tiny circle | in 2
eyeglasses:
  - 2 medium circle | board gap
  - curve up | join 1.left right 1.right left
  - medium line | from 1 both going-up-right
face:
  - huge circle
  - 2 small circle | in 1 top
  - small L | in 1
  - medium line level | in 1 bottom
  - dot | in 2.each
fan:
  - big circle | board top
  - tiny circle | in 1
  - 4 small tall oval | around 2
  - medium thin rectangle | under 1
  - medium flat rectangle | under 4
feather:
  - huge thin lens
  - line upright | across 1
  - 7 line rising | across 1
  - small line | under 1
fence:
  - 4 big thin rectangle | board gap
  - triangle up | on 1.each as-wide
  - 2 line level | across 1
fish:
  - big wide oval
  - medium triangle left | beside 1 right
  - dot | in 1 left
flashlight:
  - big flat rectangle | board left
  - medium tall trapezoid left | beside 1 right
  - 3 small line | from 2 right going-right
  - tiny wide oval | in 1
floor lamp:
  - medium wide trapezoid up | board top
  - big line | under 1
  - small flat oval | under 2
flower:
  - small circle | board top
  - 6 small tall oval | around 1
  - big line | from 1 bottom going-down
flying saucer:
  - huge flat oval
  - medium half up | on 1
  - 4 tiny circle | in 1
fork:
  - big line upright | board bottom
  - medium U down | on 1
  - line upright | across 2
frying pan:
  - big circle | board left
  - circle | in 1 filling
  - big flat rectangle | beside 1 right
grapes:
  - 3 small circle | board top
  - 2 small circle | under 1 touching
  - small circle | under 2
  - small line | on 1
grass:
  - huge line level
  - 7 medium thin V up | on 1
guitar:
  - medium circle | board bottom
  - big thin rectangle | on 1
  - small circle | in 1
  - small square | on 2
  - line upright | across 2
hamburger:
  - big half up | board top
  - flat rounded rectangle | under 1 as-wide
  - flat half down | under 2 as-wide
  - 4 dot | in 1 scattered
hammer:
  - big thin rectangle
  - medium flat rectangle | on 1
hand:
  - medium U down | board bottom
  - 4 medium thin U up | on 1
  - medium thin U up | from 1 left going-up-left
harp:
  - huge tall triangle down
  - 5 line upright | across 1
hat:
  - huge flat oval | board bottom
  - medium U up | on 1
headphones:
  - big U up
  - small tall oval | over 1 bottom-both
hedgehog:
  - big half up
  - 12 small line | around 1 top
  - small triangle left | beside 1 bottom-left flush
  - tiny line | under 1 both
  - dot | in 1 left
hockey puck:
  - big flat oval
  - small line | from 1 both going-down
  - curve down | join 2.left bottom 2.right bottom
hospital:
  - huge wide rectangle | board bottom
  - medium square | on 1
  - plus | in 2 filling
  - small tall rectangle | in 1 bottom
  - 4 tiny square | in 1 top
hot air balloon:
  - big circle | board top
  - small wide rectangle | under 1 far
  - line | join 1 bottom-both 2 top-both
  - 2 line upright | across 1
hot dog:
  - huge flat oval
  - flat oval | on 1 narrower
  - flat oval | under 1 narrower
  - big wavy line level | in 1
hourglass:
  - medium triangle down | board top
  - triangle up | under 1 as-wide
  - 4 dot | in 2 scattered
house:
  - big square | board bottom
  - wide triangle up | on 1 as-wide
  - small tall rectangle | in 1 bottom
house plant:
  - medium trapezoid down | board bottom
  - 3 medium line | from 1 top going-up
  - small tall lens | tip 2.each
ice cream:
  - big tall triangle down | board bottom
  - half up | on 1 as-wide
  - 2 line crisscross | across 1
jail:
  - huge wide rectangle
  - 6 line upright | across 1
key:
  - medium circle | board left
  - big line | from 1 right going-right
  - 2 small line | under 2 right
  - tiny circle | in 1
keyboard:
  - huge flat rectangle
  - 2 line level | across 1
  - 9 line upright | across 1
ladder:
  - 2 huge line upright | board far
  - 5 line level | across 1
laptop:
  - big wide rectangle | board top
  - flat trapezoid up | under 1 wider
  - 3 line grid | across 2
leaf:
  - big tall lens
  - line upright | across 1
  - small line | under 1
  - 3 small V down | in 1 stacked
light bulb:
  - big circle
  - small square | under 1
  - 2 line level | across 2
  - 5 small line | around 1 top gap
lighthouse:
  - big tall trapezoid up | board bottom
  - small square | on 1
  - wide triangle up | on 2 as-wide
  - 3 line rising | across 1
  - 2 medium line | from 2 both going-out
lion:
  - medium circle
  - bumpy circle | enclosing 1 far
  - 2 dot | in 1 top
  - tiny triangle down | in 1
  - tiny W | under 4
lollipop:
  - medium circle | board top
  - big line | under 1
  - spiral | in 1 filling
mailbox:
  - big wide rectangle | board top
  - big thin rectangle | under 1
  - small line | on 1 right
  - tiny square | beside 3 top-right
microphone:
  - medium circle | board top
  - big thin rectangle | under 1
  - 3 line crisscross | across 1
microwave:
  - huge wide rectangle
  - big wide rectangle | in 1 left
  - 3 tiny circle | in 1 right stacked
moon:
  - big crescent left
mountain:
  - 2 big V up
  - small zigzag line level | in 1.each top
mouse:
  - big wide oval
  - small triangle left | beside 1 left
  - 2 small circle | on 1 left
  - medium wavy line | from 1 right going-right
  - dot | in 1 left
mouth:
  - huge wide lens
  - line level | across 1
mug:
  - big tall rectangle
  - medium U right | beside 1 right
  - small U right | beside 1 right
mushroom:
  - big half up | board top
  - medium tall U down | under 1
  - 3 tiny circle | in 1 scattered
necklace:
  - big U down | board top
  - small diamond | under 1
octopus:
  - medium circle | board top
  - 8 medium wavy line | around 1 bottom
  - 2 dot | in 1
onion:
  - big drop up
  - curve left | join 1 top 1 bottom
  - curve right | join 1 top 1 bottom
  - 3 small line | from 1 top going-up
oven:
  - huge square
  - big wide rectangle | in 1 bottom
  - 4 tiny circle | in 1 top
owl:
  - huge tall oval
  - 2 small circle | in 1 top
  - dot | in 2.each
  - tiny triangle down | under 2 gap
  - small triangle up | from 1 top-both going-up-out
  - medium curve in | in 1 both
  - tiny line | under 1 both
palm tree:
  - big thin rectangle | board bottom
  - 5 medium thin lens | from 1 top going-up
pants:
  - medium flat rectangle | board top
  - big thin rectangle | under 1 both flush
parachute:
  - big half up | board top
  - small square | under 1 far
  - line | join 1 bottom-both 2 top
  - line | join 1 bottom 2 top
peas:
  - huge flat lens
  - 4 small circle | in 1
pencil:
  - huge thin rectangle
  - triangle down | under 1 as-wide
  - line level | across 1 top
piano:
  - huge wide rectangle
  - 6 line upright | across 1
  - 5 small thin rectangle | in 1 top
picture frame:
  - huge wide rectangle
  - rectangle | in 1 filling
pig:
  - big circle
  - small wide oval | in 1
  - 2 dot | in 2
  - 2 dot | in 1 top
  - small triangle up | from 1 top-both going-up-out
pineapple:
  - big tall oval | board bottom
  - 3 line crisscross | across 1
  - 3 medium thin lens | from 1 top going-up
pizza:
  - huge circle
  - 6 line | spokes 1
  - 8 tiny circle | in 1 scattered
  - circle | enclosing 1
popsicle:
  - big tall rounded rectangle | board top
  - medium thin rectangle | under 1
postcard:
  - huge wide rectangle
  - line upright | across 1
  - small square | in 1 top-right
  - 3 small wavy line level | in 1 left stacked
power outlet:
  - huge tall rectangle
  - 2 small line upright | in 1
  - tiny circle | under 2 gap
purse:
  - big wide trapezoid up | board bottom
  - medium U up | on 1
  - tiny circle | in 1 top
rabbit:
  - medium circle | board bottom
  - 2 medium thin oval | on 1
  - 2 dot | in 1 top
  - tiny triangle down | in 1
  - 2 small line | from 4 both going-out
radio:
  - huge wide rectangle | board bottom
  - medium line | from 1 top going-up-right
  - 2 medium circle | in 1
  - small flat rectangle | in 1 top
rain:
  - big wide bumpy oval | board top
  - 5 medium dashed line upright | under 1 gap
rainbow:
  - huge wide U up
  - U up | in 1 bottom filling
  - U up | in 2 bottom filling
rake:
  - huge line upright
  - medium line level | under 1
  - 6 small line | under 2
remote control:
  - huge thin rectangle
  - tiny circle | in 1 top
  - 8 dot | in 1 rows
sailboat:
  - big flat trapezoid down | board bottom
  - big line | on 1
  - medium triangle right | beside 2 top-right
scissors:
  - big tall X | board top
  - small circle | under 1 both flush
screwdriver:
  - medium thin rounded rectangle | board bottom
  - big line | on 1
  - tiny square | on 2
sea turtle:
  - big wide oval
  - small circle | beside 1 right
  - small tall oval | from 1 top-both going-up-out
  - small tall oval | from 1 bottom-both going-down-out
  - 2 line crisscross | across 1
see saw:
  - small triangle up
  - huge line rising | over 1 top
sheep:
  - big wide bumpy oval
  - small wide oval | beside 1 top-left
  - 2 small line | under 1 both
shovel:
  - big line upright
  - medium half down | under 1
  - small triangle down | on 1
skateboard:
  - huge flat oval
  - tiny circle | under 1 both
skull:
  - big circle | board top
  - medium wide rectangle | under 1
  - 3 line upright | across 2
  - 2 small circle | in 1
  - tiny triangle up | in 1 bottom
skyscraper:
  - huge thin rectangle
  - 10 tiny square | in 1 rows
  - small line | on 1
smiley face:
  - big circle
  - 2 dot | in 1 top
  - medium curve down | in 1 bottom
snail:
  - big circle
  - spiral | in 1 filling
  - flat oval | under 1 wider
  - 2 small line | from 3 left going-up
snake:
  - huge wavy line level
  - small wide oval | beside 1 right
  - tiny line | beside 2 right
  - dot | in 2
snowflake:
  - dot
  - 6 medium line | around 1
  - tiny V in | tip 2.each
snowman:
  - medium circle | board bottom
  - circle | on 1 narrower
  - circle | on 2 narrower
  - small line | from 2 both going-up-out
  - 2 dot | in 3
soccer ball:
  - big circle
  - small hexagon | in 1
  - 6 small line | around 2
spider:
  - medium circle
  - 4 medium curve up | from 1 both going-out
  - 2 dot | in 1
spoon:
  - medium tall oval | board top
  - big thin rectangle | under 1
stairs:
  - small L | board top-left
  - small L | from 1 bottom-right going-down
  - small L | from 2 bottom-right going-down
stereo:
  - huge wide rectangle
  - 2 medium circle | in 1
  - small circle | in 2.each
  - small flat rectangle | in 1 top
stitches:
  - huge line level
  - small line upright | over 1
  - small line upright | over 1 both
stop sign:
  - medium octagon | board top
  - big line | under 1
  - small zigzag line level | in 1
stove:
  - huge square
  - 4 small circle | in 1 rows
  - flat rectangle | on 1 as-wide
  - 4 dot | in 3
strawberry:
  - big drop down
  - 9 dot | in 1 scattered
  - 3 small tall lens | from 1 top going-up
submarine:
  - huge flat oval
  - small square | on 1
  - small L down | on 2
  - 3 tiny circle | in 1
  - small triangle right | beside 1 left
suitcase:
  - huge wide rectangle
  - small wide U up | on 1
sun:
  - medium circle
  - 8 small line | around 1 gap
swing set:
  - huge line level | board top
  - big V up | under 1 both flush
  - 2 medium line | under 1 touching
  - flat rectangle | under 3 wider
sword:
  - big thin triangle up | board top
  - medium flat rectangle | under 1
  - small thin rectangle | under 2
syringe:
  - big thin rectangle
  - medium line | under 1
  - small T | on 1
  - 4 line level | across 1
t-shirt:
  - big tall rectangle
  - small square | beside 1 top-both flush
  - small half down | in 1 top
table:
  - huge flat rectangle | board top
  - medium line | under 1 both
teapot:
  - big circle
  - medium U right | beside 1 right
  - medium thin triangle | from 1 left going-up-left
  - small half up | on 1
teddy-bear:
  - medium tall oval
  - circle | on 1 as-wide
  - tiny circle | from 2 top-both going-up-out
  - small tall oval | from 1 top-both going-out
  - small tall oval | from 1 bottom-both going-down-out
  - 2 dot | in 2
television:
  - huge wide rectangle | board bottom
  - rectangle | in 1 filling
  - medium V down | on 1
tennis racquet:
  - big tall oval | board top
  - 4 line grid | across 1
  - medium thin rectangle | under 1
tent:
  - huge triangle up
  - medium tall triangle up | in 1 bottom
  - line upright | across 2
toaster:
  - big wide rounded rectangle
  - 2 medium flat rectangle | in 1 top stacked
  - tiny wide rectangle | beside 1 right
toothbrush:
  - huge flat rounded rectangle
  - 6 small line | on 1 right
tornado:
  - big flat oval | board top
  - flat oval | under 1 narrower
  - flat oval | under 2 narrower
  - flat oval | under 3 narrower
  - flat oval | under 4 narrower
  - small wavy line | under 5
traffic light:
  - huge tall rectangle
  - 3 small circle | in 1 stacked
train:
  - 3 medium wide rectangle | board gap
  - 2 tiny circle | under 1.each
  - small tall rectangle | on 1.left left
  - line | join 1.left right 1.right left
tree:
  - big bumpy circle | board top
  - medium thin rectangle | under 1
truck:
  - big wide rectangle
  - medium square | beside 1 bottom-right flush
  - small circle | under 1 left
  - small circle | under 2
  - tiny square | in 2 top
umbrella:
  - big half up | board top
  - medium J | under 1
washing machine:
  - huge square
  - big circle | in 1
  - circle | in 2 filling
  - 3 dot | in 1 top-right
watermelon:
  - huge half down
  - half down | in 1 top filling
  - 6 dot | in 2 scattered
wheel:
  - huge circle
  - circle | in 1 filling
  - 8 line | spokes 2
windmill:
  - big tall triangle up | board bottom
  - dot | over 1 top
  - 4 medium thin triangle in | around 2
wine bottle:
  - big thin rounded rectangle | board bottom
  - medium thin rectangle | on 1
  - 2 line level | across 1
wine glass:
  - medium U down | board top
  - line | join 1 top-left 1 top-right
  - medium line | under 1
  - medium flat oval | under 3
wristwatch:
  - medium circle
  - medium tall rectangle | on 1
  - medium tall rectangle | under 1
  - small L | in 1
