"""Words in cards' names, by the icon that shows them. A word that is an icon's own name need not be here."""

# Entries end at a semicolon or a line's end. Each is an icon, then its words; a hyphen joins a phrase.
THINGS = """
flanged-mace mace; spiked-mace morningstar; wood-club club cudgel shillelagh; bo quarterstaff; thrown-spear javelin
pikeman pike; mounted-knight lance knight; piercing-sword rapier; crescent-blade scimitar sabre saber falchion cutlass
gladius shortsword; two-handed-sword greatsword; war-axe greataxe; hatchet handaxe; flat-hammer maul; fishing-net net
broadhead-arrow arrow; arrow-cluster crossbow-bolt ammunition; sling sling-stone sling-bullet; straight-pipe blowgun
sewing-needle needle; pistol-gun pistol; war-pick pick pickaxe; crossed-swords weapon; unlit-bomb bomb
leather-armor leather padded; animal-hide hide pelt barding; chain-mail mail; mail-shirt chain-shirt; lamellar splint
chest-armor plate; visored-helm helm; pointy-hat hat cap; tiara circlet headband diadem; cloak mantle; gloves glove
steampunk-goggles goggles; spectacles lens lenses glasses; domino-mask mask disguise; belt girdle sash
gem-pendant periapt talisman medallion brooch; gold-scarab scarab; prayer-beads bead; oyster-pearl pearl
cut-diamond diamond ruby sapphire; crystal-cluster crystal; crystal-ball orb scrying clairvoyance; coins coin gold
rope-coil rope; crossed-chains chain; knapsack pack haversack; swap-bag bag sack; pouch-with-beads pouch purse
sleeping-bag bedroll; camping-tent tent; ringing-bell bell; candle-light candle; old-lantern lamp; flint-spark tinderbox
round-bottom-flask flask oil; square-bottle bottle decanter; jug pitcher; covered-jar jar ointment; beer-stein ale beer
wine-bottle wine; full-wood-bucket bucket; cooking-pot pot; meal ration food feast; cheese-wedge cheese; quill-ink ink
quill pen; papers paper parchment; mirror-mirror mirror; padlock lock; lockpicks thieves; nails piton
grapple grappling-hook; spade shovel; toolbox tools kit supplies; first-aid-kit healer; herbs-bundle herb herbalism
rolling-dices dice; poker-hand cards deck; hunting-horn horn; banjo lute; violin viol fiddle; wax-seal wax seal
perfume-bottle perfume; skull-signet signet; wolf-trap trap; locked-box box; powder dust; red-carpet carpet rug
marbles bearings; clothes costume vestments; old-wagon wagon cart carriage; caravel ship warship; canoe boat rowboat
drakkar longship; jeweled-chalice chalice goblet cup; stone-bust statue figurine; spell-book manual; handheld-fan fan
horse-head horse steed pony mount nightmare; donkey mule; hound dog mastiff jackal; wolf-head worg; lynx-head panther
eagle-head hawk falcon roc; raven crow; sparrow bird; frog toad; gecko lizard; croc-jaws crocodile alligator
shark-jaws shark; whale-tail whale; tropical-fish fish; piranha quipper; gorilla ape; monkey baboon; stag-head elk stag
ermine weasel; rhinoceros-horn rhinoceros; scarab-beetle beetle; wasp-sting wasp; ants insect; bull ox gorgon
long-legged-spider spider drider ettercap; snake serpent viper naga couatl; worm-mouth worm; dinosaur-rex tyrannosaurus
kraken-tentacle kraken; tentacle-strike tentacle aboleth; griffin-symbol griffon griffin hippogriff; mimic-chest mimic
goblin-head hobgoblin bugbear; lizardman lizardfolk kobold; hyena-head gnoll; mermaid merfolk merrow
fish-monster sahuagin; dwarf-face duergar; elf-ear elf drow; bad-gnome gnome; witch-face hag witch; ent-mouth treant
tree-face dryad; fairy sprite pixie fey faerie; imp quasit mephit; daemon-skull demon fiend balor; devil-mask devil
ifrit efreeti; djinn djinni genie wish; angel-wings angel deva planetar celestial
greek-sphinx sphinx androsphinx gynosphinx; shambling-zombie zombie ghoul ghast; raise-zombie wight animate-dead
raise-skeleton raise-dead; crowned-skull lich; spectre specter wraith
floating-ghost spirit phantom phantasmal ethereal etherealness; vampire-dracula vampire vampiric; slime ooze pudding
transparent-slime gelatinous-cube; mushrooms fungus shrieker; two-shadows shadow clone simulacrum
hooded-assassin assassin; hooded-figure acolyte; sun-priest priest; wizard-face mage archmage wizard
guards guard guardian; barbarian berserker; swordman warrior veteran gladiator soldier; bowman scout; brute thug
farmer commoner; king noble; spiked-dragon-head drake wyrmling wyrm pseudodragon; death-skull skull; crossed-bones bone
feathered-wing wing flying
slime ochre-jelly; ostrich axe-beak; siege-ram ram-portable; skull-signet signet-ring; caravel keelboat; owl owlbear
leather-vest padded-armor; animal-hide hide-armor; chest-armor plate-armor; lamellar splint-armor; poker-hand card-set
"""
DEEDS = """
ringing-alarm alarm; transform alter polymorph shapechange; magic-palm hand touch; aura astral; wingfoot fly levitate
cursed-star curse bane hex; prayer bless hallow commune faith; dead-wood blight; sight-disabled blindness
biohazard contagion disease plague; teleport blink misty-step recall; magic-portal plane planar demiplane banishment
doorway passwall; wooden-door door knock; thor-hammer smite; meditation calm; snowflake-2 chill
poison-cloud cloudkill stinking-cloud gaseous; fluffy-cloud cloud; prism color prismatic; shouting command word
conversation speak language tongues suggestion glibness; puppet dominate compulsion geas telekinesis
knocked-out-stars confusion stun feeblemind; sun-cloud weather; interdiction counterspell dispel antimagic forbiddance
night-vision darkvision; magnifying-glass detect identify locate find; night-sleep sleep dream; earth-crack earthquake
muscle-up enhance strength heroism; resize enlarge reduce; curling-vines entangle vine; thorny-vine thorn
sprint haste retreat longstrider speed; terror fear weird; third-eye foresight augury seeing; breaking-chain freedom
cage forcecage; imprisoned imprisonment; manacles hold binding; invisible invisibility nondetection
rune-stone glyph rune symbol sigil; berries-bowl goodberry berry; oily-spiral grease; direction-signs guidance
open-wound harm wound; imp-laugh laughter mockery; crosshair mark; spiral-bloom hypnotic; scroll-quill script lore
jump-across jump; sunbeams light sunbeam sunburst; moon moonbeam; pentacle circle conjure summon; lips mouth
missile-swarm missile; family-house mansion; sewing-needle mending; envelope message sending; meteor-impact meteor
two-shadows image mislead blur seeming; domino-mask illusion illusory mirage; brain memory thought; telepathy telepathic
footsteps step walk trace; sparkles prestidigitation thaumaturgy; regeneration regenerate
ankh resurrection revivify reincarnate; magic-shield protection resistance ward warding; church sanctuary sanctum
snail slow; spikes spike; sonic-boom thunderwave; stopwatch time; scales truth justice; stone-wall wall
ringed-beam ray beam; bright-explosion blast burst; glass-ball sphere globe
fire heat scorching incendiary hellish inferno; ice-cube frozen; heavy-rain rain; lightning-storm storm
oak-leaf druidcraft barkskin; anvil fabricate creation forge; health-increase aid life; lighthouse beacon
falling gravity; charm enthrall friendship; ice-bolt ray-of-frost cone-of-cold; fire-ray fire-bolt
chemical-arrow acid-arrow; focused-lightning lightning-bolt; firewall wall-of-fire
wildfires fire-storm; magic-palm mage-hand; magic-shield wall-of-force; ants insect-plague; acid-blob acid-splash
broadsword flame-tongue
icicles-fence wall-of-ice
health-potion potion-of-healing; fog fog-cloud; fire-ring ring-of-fire; snowing ice-storm sleet-storm
healing cure-wounds healing-word; broadsword
"""
# These decide only when nothing else in the name does: Light Crossbow, Wall of Thorns, Burning Hands.
WEAK = """
mage friendship splash plague
light hand touch wall ray beam blast burst sphere globe circle word step walk time life mark image shape person
find detect locate conjure summon tools kit supplies guard warrior soldier scout noble protection
resistance ward warding aura speed symbol spirit phantom cloud flying leather gold dust barrier spray growth
"""
# The icon of that name shows something else than a card would mean by the word.
MISLEADING = """
fly spring club bolt save mine pin ace arrest atlas backup bank blaster bomber bulb bus cancel carrier catch
character charging chart choice click clout crane cricket crush cruiser cycle dam database drill drop duration elevator
expand fat female field files foam fruiting gaze glider help hidden hole info jelly join joint
kindle leak led lift lighter load log male mole mortar mouse move mute orange orbit overhead palm pc pill pipes
platform plug present private pull pulse push read run scales select share sink skills smart speaker spill square
stable stack static strong suits swallow table tablet tank tap tick tie token trade trail tread turret upgrade usable
valve watch weight well world pawn crafting cube disc seal suicide
"""
