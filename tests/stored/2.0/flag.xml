<?xml version="1.0" encoding="UTF-8"?>
<puzzleset>
<puzzle type="grid" defaultcolor="color1">
<title>Café flag</title>
<author>Your Name</author>
<copyright>CC0</copyright>
<color name="white" char=".">ffffff</color>
<color name="color1" char="r">cc0000</color>
<color name="color2" char="n">000080</color>
<clues type="columns">
<line><count>1</count></line>
<line><count>1</count><count color="color2">1</count></line>
<line><count color="color2">1</count><count color="color2">1</count></line>
<line><count>1</count></line>
</clues>
<clues type="rows">
<line><count>2</count><count color="color2">1</count></line>
<line></line>
<line><count color="color2">2</count><count>1</count></line>
</clues>
<solution type="goal"><image>
|rrn.|
|....|
|.nnr|
</image></solution>
</puzzle>
</puzzleset>
