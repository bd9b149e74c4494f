# Ornaments for each subject: a main motif, a second, and a small one that is no picture of anything.
# `colors` are the deep one, which type is set in and on, the bright one and a third. `themes` are the library's.
stars: {motifs: [star, blossom, sparkle], colors: ["#23408e", "#e8483f", "#f2a81d"]}
leaves: {motifs: [sprig, leaf, diamond], colors: ["#1f5148", "#c4622d", "#c39a3c"]}
christmas: {motifs: [holly, bauble, sparkle], colors: ["#17563a", "#c8202f", "#d6a431"], themes: [christmas]}
halloween: {motifs: [bat, pumpkin, sparkle], colors: ["#35204f", "#f07818", "#9a6fc4"], themes: [halloween]}
winter: {motifs: [snowflake, fir, sparkle], colors: ["#173f66", "#3f97cf", "#8fb6d4"], themes: [winter]}
easter: {motifs: [tulip, egg, sparkle], colors: ["#2c6145", "#e5608f", "#f0bd32"], themes: [easter]}
hearts: {motifs: [heart, blossom, sparkle], colors: ["#7d1638", "#e03a5f", "#ee9fb0"], themes: [valentine]}
party: {motifs: [balloon, star, sparkle], colors: ["#3a2b86", "#e83e7c", "#f5b01d"], themes: [party, toys]}
paws: {motifs: [paw, blossom, sparkle], colors: ["#17565c", "#ec7432", "#eab53a"], themes: [animals, wild, pets, cats, dogs, farm]}
feathers: {motifs: [feather, sprig, sparkle], colors: ["#1d4a5e", "#e07a45", "#d9ae45"], themes: [birds]}
sea: {motifs: [shell, starfish, bubbles], colors: ["#124a73", "#f0704f", "#4db5c9"], themes: [sea, summer, boats]}
autumn: {motifs: [maple, acorn, diamond], colors: ["#5c2f17", "#d4561c", "#d9a032"], themes: [autumn]}
garden: {motifs: [blossom, sprig, sparkle], colors: ["#265c36", "#e2587a", "#efb62e"], themes: [nature, plants, garden, bugs]}
space: {motifs: [planet, star, sparkle], colors: ["#1f2a66", "#ef7f3a", "#e7b52f"], themes: [space]}
sky: {motifs: [moon, star, sparkle], colors: ["#372a72", "#b05bb5", "#e7b52f"], themes: [weather, fantasy]}
treats: {motifs: [cherries, sweet, sparkle], colors: ["#2b5a34", "#d92b3f", "#f2a93b"], themes: [food, fruit, sweets, kitchen]}
music: {motifs: [note, quaver, sparkle], colors: ["#2a2550", "#d23f57", "#dba635"], themes: [music]}
travel: {motifs: [compass, cloud, diamond], colors: ["#1a4266", "#d9553a", "#7db4d6"], themes: [travel, vehicles, buildings]}
dinosaurs: {motifs: [footprint, leaf, sparkle], colors: ["#35561f", "#e2761f", "#d9ae35"], themes: [dinosaurs]}
