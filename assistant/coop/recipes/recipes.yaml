# How to dictate each word in shapes. docs/recipes.md explains the language.
airplane:
  - huge flat oval
  - medium tall triangle up | on 1
  - medium tall triangle down | under 1
  - small triangle up | on 1 right flush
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
basket:
  - big half down | board bottom
  - U up | on 1 as-wide
  - 3 line grid | across 1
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
  - medium T | on 1.right
  - small T | on 1.left
  - line | join 1.left top 1.right top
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
broccoli:
  - big wide bumpy oval | board top
  - medium tall trapezoid down | under 1
  - 5 tiny circle | in 1 scattered
broom:
  - big line upright | board top
  - medium triangle up | under 1
  - 4 small line upright | in 2 bottom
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
  - small triangle | from 1 top-both going-up-out
  - 2 dot | in 1 top
  - tiny triangle down | in 1
  - 2 small line | from 1 both going-out
ceiling fan:
  - small circle
  - 4 medium thin oval | around 1
cell phone:
  - huge tall rounded rectangle
  - line level | across 1 top
  - line level | across 1 bottom
  - tiny circle | under 3 gap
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
  - medium wide bumpy oval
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
  - 8 dot | in 1 scattered
couch:
  - huge flat rectangle
  - flat rounded rectangle | on 1 as-wide
  - medium thin rounded rectangle | beside 1 bottom-both flush
  - tiny line | under 1 both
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
  - 3 medium triangle up | on 1
  - tiny circle | on 2.each
  - 3 tiny diamond | in 1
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
fence:
  - 4 big thin rectangle | board gap
  - triangle up | on 1.each as-wide
  - line level | across 1
fireplace:
  - huge wide rectangle
  - big wide U up | in 1 bottom
  - small spiky drop up | in 2 bottom
  - huge line level | on 1
fish:
  - big wide oval
  - medium triangle left | beside 1 right
  - dot | in 1 left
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
  - 3 tiny circle | in 1
  - small line | from 1 bottom-both going-down-out
fork:
  - big line upright | board bottom
  - medium U down | on 1
  - line upright | across 2
frying pan:
  - big circle | board left
  - circle | in 1 filling
  - big flat rectangle | beside 1 right
golf club:
  - huge line upright
  - medium wide oval | beside 1 bottom-left flush
grapes:
  - 3 small circle | board top
  - 2 small circle | under 1 touching
  - small circle | under 2
  - small line | on 1
hamburger:
  - big half up | board top
  - flat rounded rectangle | under 1 wider
  - flat rounded rectangle | under 2 narrower
  - 5 dot | in 1 scattered
hammer:
  - huge thin rectangle | board bottom
  - big flat rectangle | on 1
harp:
  - huge tall triangle down
  - 5 line upright | across 1
headphones:
  - big U up
  - small tall oval | over 1 bottom-both
hedgehog:
  - big half up
  - 12 small line | around 1 top
  - small triangle left | beside 1 bottom-left flush
  - tiny line | under 1 both
  - dot | in 1 left
helicopter:
  - big wide oval | board left
  - tiny line | on 1
  - big line level | on 2
  - medium line | beside 1 right
  - small X | over 4 right
  - line level | under 1 as-wide gap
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
  - circle | on 1 as-wide
  - 2 line crisscross | across 1
jail:
  - huge wide rectangle
  - 6 line upright | across 1
key:
  - medium circle | board left
  - big line | from 1 right going-right
  - 2 small line | under 2 right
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
  - small tall Y | in 1 bottom
lighthouse:
  - big tall trapezoid up | board bottom
  - small square | on 1
  - wide triangle up | on 2 as-wide
  - 3 line rising | across 1
  - 2 medium line | from 2 both going-out
lion:
  - big circle
  - bumpy circle | enclosing 1 far
  - 2 dot | in 1 top
  - tiny triangle down | in 1
  - small wide W | under 4
lipstick:
  - medium tall rectangle | board bottom
  - rectangle | on 1 narrower
  - tall half up | on 2 narrower
lollipop:
  - medium circle | board top
  - big line | under 1
  - spiral | in 1 filling
mailbox:
  - big wide rectangle | board top
  - big thin rectangle | under 1
  - small line | on 1 right
  - tiny square | beside 3 top-right
matches:
  - 3 big line upright | board far
  - small tall oval | on 1.each
microwave:
  - huge wide rectangle
  - line upright | across 1 right
  - medium wide rectangle | in 1
  - 3 dot | beside 2 right gap
mountain:
  - 2 big V up
  - small zigzag line level | in 1.each top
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
owl:
  - huge tall oval
  - 2 small circle | in 1 top
  - dot | in 2.each
  - tiny triangle down | under 2 gap
  - small triangle | from 1 top-both going-up-out
  - medium thin oval | from 1 both going-down-out
  - tiny line | under 1 both
palm tree:
  - big thin rectangle | board bottom
  - 3 medium curve up | from 1 top-both going-out
parachute:
  - big wide half up | board top
  - tiny circle | under 1 far
  - line | join 1 bottom-both 2 top
  - line | join 1 bottom 2 top
  - small Y down | under 2
pencil:
  - huge thin rectangle
  - triangle down | under 1 as-wide
  - line level | across 1 top
  - line level | across 2 bottom
  - line upright | across 1
penguin:
  - huge tall oval
  - big tall oval | in 1 bottom
  - 2 dot | in 1 top
  - tiny triangle down | under 3 gap
  - medium thin oval | from 1 both going-down-out
  - small flat oval | under 1 both
piano:
  - huge flat rectangle
  - 9 line upright | across 1
  - flat rectangle | on 1 as-wide
  - medium line | under 1 both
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
power outlet:
  - big square
  - medium circle | in 1
  - 2 tiny line upright | in 2
  - dot | under 3 gap
purse:
  - big wide trapezoid up | board bottom
  - medium U up | on 1
  - tiny circle | in 1 top
rabbit:
  - big circle | board bottom
  - 2 big thin oval | on 1
  - 2 dot | in 1 top
  - tiny triangle down | in 1
  - 2 small line | from 1 both going-out
rain:
  - big wide bumpy oval | board top
  - 5 medium dashed line upright | under 1 gap
rainbow:
  - huge wide U up
  - U up | in 1 bottom filling
  - U up | in 2 bottom filling
sailboat:
  - big flat trapezoid down | board bottom
  - big line | on 1
  - medium triangle right | beside 2 top-right
scissors:
  - big tall X | board top
  - small circle | under 1 both flush
sea turtle:
  - big half up
  - small wide oval | beside 1 bottom-right flush
  - small tall oval | under 1 both
  - 2 line crisscross | across 1
sheep:
  - big wide bumpy oval
  - small wide oval | beside 1 top-left
  - 2 small line | under 1 both
shovel:
  - big line upright
  - medium triangle down | under 1
  - small wide oval | on 1
skateboard:
  - huge flat oval
  - tiny circle | under 1 both
skull:
  - big circle | board top
  - medium wide rectangle | under 1
  - 3 line upright | across 2
  - 2 small circle | in 1
  - tiny triangle up | in 1 bottom
snail:
  - big circle
  - spiral | in 1 filling
  - flat oval | under 1 wider
  - 2 small line | from 3 left going-up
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
spider:
  - medium circle
  - 4 medium curve up | from 1 both going-out
  - 2 dot | in 1
stairs:
  - small line level | board bottom-left
  - small line | from 1 right going-up
  - small line | from 2 top going-right
  - small line | from 3 right going-up
  - small line | from 4 top going-right
  - small line | from 5 right going-up
  - small line | from 6 top going-right
stop sign:
  - big octagon | board top
  - medium thin rectangle | under 1
  - medium loopy line level | in 1
strawberry:
  - big drop down
  - 9 dot | in 1 scattered
  - 3 small tall lens | from 1 top going-up
streetlight:
  - huge line upright
  - medium line | from 1 top going-right
  - small half up | under 2 right flush
  - 3 small line | under 3 gap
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
  - big thin V up | under 1 both flush
  - medium tall rectangle | under 1
  - line level | across 3 bottom
sword:
  - big thin triangle up | board top
  - medium flat rectangle | under 1
  - small thin rectangle | under 2
syringe:
  - big thin rectangle
  - medium line | under 1
  - small T | on 1
  - 4 line level | across 1
table:
  - huge flat rectangle | board top
  - big line | under 1 both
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
toothbrush:
  - huge line level
  - small wide rectangle | on 1 right flush
  - 4 line upright | across 2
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
umbrella:
  - huge half up | board top
  - big thin J | under 1
washing machine:
  - huge square | board bottom
  - big circle | in 1
  - circle | in 2 filling
  - flat rectangle | on 1 as-wide
  - 3 dot | in 4 right
watermelon:
  - huge half down
  - half down | in 1 top filling
  - 6 dot | in 2 scattered
windmill:
  - big tall triangle up | board bottom
  - dot | over 1 top
  - 4 medium thin triangle in | around 2
wine glass:
  - medium U down | board top
  - line | join 1 top-left 1 top-right
  - medium line | under 1
  - medium flat oval | under 3
wristwatch:
  - medium circle
  - medium thin rectangle | on 1
  - medium thin rectangle | under 1
  - small line | from 1 going-up
  - tiny line | from 1 going-right
