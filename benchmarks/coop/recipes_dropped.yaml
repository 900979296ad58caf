# The recipes that were written and are not dealt, each in its last wording. The benchmark counts them too.
axe:
  - huge thin rectangle
  - medium triangle left | beside 1 top-right
backpack:
  - big tall rounded rectangle
  - small U up | on 1
  - medium wide rectangle | in 1 bottom
  - medium tall U out | beside 1 both
banana:
  - huge crescent left
  - tiny square | on 1 right flush
bandage:
  - huge flat rounded rectangle
  - small square | in 1
  - 4 dot | in 2 rows
barn:
  - big square | board bottom
  - wide trapezoid up | on 1 as-wide
  - medium square | in 1 bottom
  - X | in 3 filling
baseball:
  - big circle
  - dashed curve right | across 1 left
  - dashed curve left | across 1 right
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
bracelet:
  - big bumpy circle
  - bumpy circle | in 1 filling
bridge:
  - huge flat rectangle
  - medium line | from 1 bottom-both going-down
  - curve up | join 2.left bottom 2.right bottom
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
calendar:
  - huge wide rectangle | board bottom
  - 4 line grid | across 1
  - flat rectangle | on 1 as-wide
chair:
  - medium flat rectangle
  - square | on 1 as-wide
  - medium line | from 1 bottom-both going-down
  - 2 line upright | across 2
cup:
  - big tall trapezoid down
  - flat oval | on 1 as-wide
drums:
  - big flat oval | board top
  - medium line | from 1 both going-down
  - curve down | join 2.left bottom 2.right bottom
  - medium line | from 1 top going-up-right
  - medium line | from 1 top going-up-left
feather:
  - huge thin lens
  - line upright | across 1
  - 5 line rising | across 1
  - small line | under 1
flashlight:
  - big flat rectangle | board left
  - medium tall trapezoid left | beside 1 right
  - 3 small line | from 2 right going-right
  - tiny wide oval | in 1
grass:
  - huge line level
  - 7 medium thin V up | on 1
guitar:
  - medium circle | board bottom
  - big thin rectangle | on 1
  - small circle | in 1
  - small square | on 2
  - line upright | across 2
hand:
  - medium U down | board bottom
  - 4 medium thin U up | on 1
  - medium thin U up | from 1 left going-up-left
hat:
  - big flat oval | board bottom
  - medium square | on 1
  - line level | across 2 bottom
hockey puck:
  - big flat oval
  - small line | from 1 both going-down
  - curve down | join 2.left bottom 2.right bottom
hot dog:
  - huge flat oval
  - flat oval | on 1 narrower
  - flat oval | under 1 narrower
  - big wavy line level | in 1
keyboard:
  - huge flat rectangle
  - 2 line level | across 1
  - 9 line upright | across 1
lantern:
  - big tall rectangle
  - flat trapezoid up | on 1 as-wide
  - small circle | on 2
  - small drop up | in 1
microphone:
  - medium circle | board top
  - big thin rectangle | under 1
  - 3 line crisscross | across 1
moon:
  - big crescent left
mouse:
  - big wide oval
  - small triangle left | beside 1 left
  - 2 small circle | on 1 left
  - medium wavy line | from 1 right going-right
  - dot | in 1 left
mouth:
  - huge wide lens
  - line level | across 1
ocean:
  - 3 huge wavy line level | board stacked far
onion:
  - big drop up
  - curve left | join 1 top 1 bottom
  - curve right | join 1 top 1 bottom
  - 3 small line | from 1 top going-up
oven:
  - huge square
  - big wide rectangle | in 1 bottom
  - 4 tiny circle | in 1 top
pants:
  - medium flat rectangle | board top
  - big thin rectangle | under 1 both flush
pear:
  - big drop up
  - tiny line | on 1
peas:
  - huge flat lens
  - 4 small circle | in 1
picture frame:
  - huge wide rectangle
  - rectangle | in 1 filling
postcard:
  - huge wide rectangle
  - line upright | across 1
  - small square | in 1 top-right
  - 3 small wavy line level | in 1 left stacked
radio:
  - huge wide rectangle | board bottom
  - medium line | from 1 top going-up-right
  - 2 medium circle | in 1
  - small flat rectangle | in 1 top
rake:
  - huge line upright
  - medium line level | under 1
  - 6 small line | under 2
remote control:
  - huge thin rectangle
  - tiny circle | in 1 top
  - 8 dot | in 1 rows
rollerskates:
  - big tall rectangle
  - medium half up | beside 1 bottom-right flush
  - 2 small circle | under 1
  - small circle | under 2
screwdriver:
  - medium thin rounded rectangle | board bottom
  - big line | on 1
  - tiny square | on 2
see saw:
  - small triangle up
  - huge line rising | over 1 top
shorts:
  - big flat rectangle
  - medium tall rectangle | under 1 both flush
skyscraper:
  - huge thin rectangle
  - 10 tiny square | in 1 rows
  - small line | on 1
smiley face:
  - big circle
  - 2 dot | in 1 top
  - medium curve down | in 1 bottom
snake:
  - huge wavy line level
  - small wide oval | beside 1 right
  - tiny line | beside 2 right
  - dot | in 2
soccer ball:
  - big circle
  - small hexagon | in 1
  - 5 small hexagon | around 2 gap
spoon:
  - medium tall oval | board top
  - big thin rectangle | under 1
spreadsheet:
  - huge wide rectangle
  - 5 line grid | across 1
stereo:
  - huge wide rectangle
  - 2 medium circle | in 1
  - small circle | in 2.each
stethoscope:
  - medium tall U down | board top
  - medium J | under 1
  - small circle | beside 2 bottom-left
  - tiny circle | over 1 top-both
stitches:
  - huge line level
  - small line upright | over 1
  - small line upright | over 1 both
stove:
  - huge square
  - 4 small circle | in 1 rows
  - flat rectangle | on 1 as-wide
  - 4 dot | in 3
t-shirt:
  - big tall rectangle
  - small square | beside 1 top-both flush
  - small half down | in 1 top
toaster:
  - big wide rounded rectangle
  - 2 medium flat rectangle | in 1 top stacked
  - tiny wide rectangle | beside 1 right
tree:
  - big bumpy circle | board top
  - medium thin rectangle | under 1
truck:
  - big wide rectangle
  - medium square | beside 1 bottom-right flush
  - small circle | under 1 left
  - small circle | under 2
  - tiny square | in 2 top
wheel:
  - huge circle
  - circle | in 1 filling
  - 8 line | spokes 2
wine bottle:
  - big thin rounded rectangle | board bottom
  - medium thin rectangle | on 1
  - 2 line level | across 1
