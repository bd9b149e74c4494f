cover.levels: From {first} to {last}
cover.tutorial: Step-by-step instructions for beginners
cover.hints: Hints for when you are stuck
cover.answers: All answers included
cover.colour: Printed in colour
cover.large-print: Large print
cover.levels-short: "{first} to {last}"
cover.one-sided: Printed on one side, for felt pens
cover.pitch: Every grid hides a picture. Follow the numbers, fill in the cells, and watch it appear. All it takes is a little logic.
