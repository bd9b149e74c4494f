<?xml version="1.0" encoding="UTF-8"?>
<puzzleset>
<puzzle type="grid" defaultcolor="color1">
<title>Toadstool</title>
<color name="white" char=".">ffffff</color>
<color name="color1" char="r">d7301f</color>
<color name="color2" char="s">e3b778</color>
<color name="color3" char="g">3a9a3f</color>
<clues type="columns">
<line><count>4</count><count color="color3">1</count></line>
<line><count>4</count><count>2</count><count color="color3">4</count></line>
<line><count>5</count><count>2</count><count color="color3">2</count></line>
<line><count>1</count><count>5</count><count color="color3">3</count></line>
<line><count>2</count><count>5</count><count color="color3">1</count></line>
<line><count>9</count><count color="color2">2</count><count color="color3">1</count></line>
<line><count>5</count><count>2</count><count color="color2">5</count><count color="color3">1</count></line>
<line><count>1</count><count>2</count><count>2</count><count color="color2">5</count><count color="color3">1</count></line>
<line><count>1</count><count>2</count><count>2</count><count color="color2">5</count><count color="color3">1</count></line>
<line><count>9</count><count color="color2">2</count><count color="color3">1</count></line>
<line><count>9</count><count color="color3">1</count></line>
<line><count>2</count><count>4</count><count color="color3">3</count></line>
<line><count>2</count><count>4</count><count color="color3">2</count></line>
<line><count>7</count><count color="color3">4</count></line>
<line><count>4</count><count color="color3">1</count></line>
</clues>
<clues type="rows">
<line><count>7</count></line>
<line><count>5</count><count>4</count></line>
<line><count>2</count><count>2</count><count>5</count></line>
<line><count>2</count><count>6</count><count>1</count></line>
<line><count>11</count><count>2</count></line>
<line><count>6</count><count>6</count></line>
<line><count>1</count><count>3</count><count>6</count></line>
<line><count>15</count></line>
<line><count>13</count></line>
<line><count color="color2">3</count></line>
<line><count color="color2">3</count></line>
<line><count color="color3">1</count><count color="color2">3</count><count color="color3">1</count></line>
<line><count color="color3">1</count><count color="color3">1</count><count color="color2">5</count><count color="color3">1</count><count color="color3">1</count></line>
<line><count color="color3">3</count><count color="color2">5</count><count color="color3">3</count></line>
<line><count color="color3">15</count></line>
</clues>
<solution type="goal"><image>
|....rrrrrrr....|
|..rrrrr..rrrr..|
|.rr..rr..rrrrr.|
|.rr..rrrrrr..r.|
|rrrrrrrrrrr..rr|
|rrrrrr...rrrrrr|
|r..rrr...rrrrrr|
|rrrrrrrrrrrrrrr|
|.rrrrrrrrrrrrr.|
|......sss......|
|......sss......|
|.g....sss....g.|
|.g.g.sssss.g.g.|
|.ggg.sssss.ggg.|
|ggggggggggggggg|
</image></solution>
</puzzle>
</puzzleset>
