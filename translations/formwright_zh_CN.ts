<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>formwright</name>
    <message>
        <source>An editor for procedural geometry.</source>
        <translation>程序化几何体编辑器。</translation>
    </message>
    <message>
        <source>A project, or anything importable.</source>
        <translation>项目文件，或任何可导入的文件。</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has settled, then exit.</source>
        <translation>待窗口稳定后保存其截图，然后退出。</translation>
    </message>
    <message>
        <source>The map to open, of a pk3 that holds several.</source>
        <translation>pk3 含有多张地图时，要打开的那一张。</translation>
    </message>
    <message>
        <source>Multiply the positions in FILE by this.</source>
        <translation>将 FILE 中的位置坐标乘以此值。</translation>
    </message>
    <message>
        <source>Evaluate nothing until asked to.</source>
        <translation>收到指示前不进行任何计算。</translation>
    </message>
    <message>
        <source>give one FILE at most</source>
        <translation>最多只能指定一个 FILE</translation>
    </message>
    <message>
        <source>--import-scale needs a number from 0.000001 to 1000000</source>
        <translation>--import-scale 需要一个 0.000001 到 1000000 之间的数</translation>
    </message>
    <message>
        <source>--entry and --import-scale need a FILE</source>
        <translation>--entry 和 --import-scale 需要指定 FILE</translation>
    </message>
    <message>
        <source>an animation moves a node that is missing</source>
        <translation>动画所移动的节点不存在</translation>
    </message>
    <message>
        <source>the times of an animation must rise</source>
        <translation>动画的时间值必须递增</translation>
    </message>
    <message>
        <source>an animation has %1 numbers for %2 keys</source>
        <translation>动画有 %2 个关键帧，却有 %1 个数值</translation>
    </message>
    <message>
        <source>a mesh follows a node that is missing</source>
        <translation>网格所跟随的节点不存在</translation>
    </message>
    <message>
        <source>a vertex follows a joint that its skin lacks</source>
        <translation>顶点所跟随的关节不在其蒙皮中</translation>
    </message>
    <message>
        <source>the weights or the morph targets of a mesh do not match its vertices</source>
        <translation>网格的权重或变形目标与其顶点不匹配</translation>
    </message>
    <message>
        <source>a node comes before its parent</source>
        <translation>有节点排在其父节点之前</translation>
    </message>
    <message>
        <source>a position is not finite, or too large</source>
        <translation>有位置坐标不是有限值，或过大</translation>
    </message>
    <message>
        <source>%1 triangles would pass the limit of %2</source>
        <translation>%1 个三角形将超出上限 %2</translation>
    </message>
    <message>
        <source>%1; lower “%2”</source>
        <translation>%1；请调低“%2”</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>position %1 is not finite, or too far out</source>
        <translation>位置 %1 不是有限值，或距离过远</translation>
    </message>
    <message>
        <source>triangle %1 has a vertex index out of range</source>
        <translation>三角形 %1 的顶点索引超出范围</translation>
    </message>
    <message>
        <source>triangle %1 has a material index out of range</source>
        <translation>三角形 %1 的材质索引超出范围</translation>
    </message>
    <message>
        <source>triangle %1 is not the first half of a quad</source>
        <translation>三角形 %1 不是四边形的前一半</translation>
    </message>
    <message>
        <source>the arrays of a mesh differ in length</source>
        <translation>网格的各数组长度不一致</translation>
    </message>
    <message>
        <source>a normal, a UV or a colour is not finite</source>
        <translation>有法线、UV 或颜色不是有限值</translation>
    </message>
    <message>
        <source>a polyline has fewer than two points</source>
        <translation>有折线的点数少于两个</translation>
    </message>
    <message>
        <source>the polylines&apos; ends do not match their points</source>
        <translation>折线的结束位置与其点不匹配</translation>
    </message>
    <message>
        <source>edge %1 leads to node %2, and the number of nodes is %3</source>
        <translation>边 %1 连向节点 %2，而节点数为 %3</translation>
    </message>
    <message>
        <source>an anchor holds node %1, and the number of nodes is %2</source>
        <translation>有锚点固定的是节点 %1，而节点数为 %2</translation>
    </message>
    <message>
        <source>nodes %1 and %2 are over %3 times the object&apos;s size apart; lower pattern_scale, or move them</source>
        <translation>节点 %1 与 %2 的距离超过对象尺寸的 %3 倍；请调低 pattern_scale，或移动这两个节点</translation>
    </message>
    <message>
        <source>refining its source would add more than %1 faces; lower detail</source>
        <translation>细化源对象将新增超过 %1 个面；请调低 detail</translation>
    </message>
    <message>
        <source>its crawler has no size</source>
        <translation>爬行体的尺寸为零</translation>
    </message>
    <message>
        <source>its source is too small for its distance from its own origin; centre it, or lower detail</source>
        <translation>源对象相对于它到自身原点的距离而言过小；请将其居中，或调低 detail</translation>
    </message>
    <message>
        <source>its curves would pass the limit of %1 points; lower count or detail</source>
        <translation>曲线将超出 %1 个点的上限；请调低 count 或 detail</translation>
    </message>
    <message>
        <source>its %1 crawlers would pass the limit of %2; lower emit_rate or count</source>
        <translation>%1 个爬行体将超出上限 %2；请调低 emit_rate 或 count</translation>
    </message>
    <message>
        <source>%1 points of degree %2 need %3 knots, not %4; empty “knots” for even ones</source>
        <translation>次数为 %2 时，%1 个点需要 %3 个结点，而不是 %4 个；清空“knots”可使用均匀结点</translation>
    </message>
    <message>
        <source>a closed curve of %1 points needs %2 knots or none, not %3</source>
        <translation>有 %1 个点的闭合曲线需要 %2 个结点或不指定结点，而不是 %3 个</translation>
    </message>
    <message>
        <source>a curve needs at least two points</source>
        <translation>曲线至少需要两个点</translation>
    </message>
    <message>
        <source>a curve with weights has no exact Bézier form</source>
        <translation>带权重的曲线没有精确的贝塞尔形式</translation>
    </message>
    <message>
        <source>the curve of its profile must have both width and height</source>
        <translation>轮廓曲线必须既有宽度又有高度</translation>
    </message>
    <message>
        <source>raise “tolerance”</source>
        <translation>请调高“tolerance”</translation>
    </message>
    <message>
        <source>lower “level”</source>
        <translation>请调低“level”</translation>
    </message>
    <message>
        <source>the curve would pass the limit of %1 segments; %2</source>
        <translation>曲线将超出 %1 个分段的上限；%2</translation>
    </message>
    <message>
        <source>the path has no length</source>
        <translation>路径长度为零</translation>
    </message>
    <message>
        <source>select the control points at the corners of a region first</source>
        <translation>请先选择区域各角上的控制点</translation>
    </message>
    <message>
        <source>it has no detail layers</source>
        <translation>没有细节层</translation>
    </message>
    <message>
        <source>no detail layer lies there; select one of a layer&apos;s own points</source>
        <translation>该处没有细节层；请选择细节层自身的一个点</translation>
    </message>
    <message>
        <source>the conversion would pass the limit of %1 patches; raise “tolerance”</source>
        <translation>转换将超出 %1 个面片的上限；请调高“tolerance”</translation>
    </message>
    <message>
        <source>it reaches past the end of its buffer</source>
        <translation>超出了缓冲区的末尾</translation>
    </message>
    <message>
        <source>it holds a number that is not finite</source>
        <translation>含有非有限的数值</translation>
    </message>
    <message>
        <source>%1 is no type of component</source>
        <translation>%1 不是有效的分量类型</translation>
    </message>
    <message>
        <source>it changes element %1, which it lacks</source>
        <translation>要修改的元素 %1 不存在</translation>
    </message>
    <message>
        <source>its elements must have %1 numbers</source>
        <translation>每个元素必须有 %1 个数值</translation>
    </message>
    <message>
        <source>its count of %1 is too large</source>
        <translation>数量 %1 过大</translation>
    </message>
    <message>
        <source>accessor %1: %2</source>
        <translation>访问器 %1：%2</translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation>%1 中没有条目 %2</translation>
    </message>
    <message>
        <source>it needs the extension %1; export it without that</source>
        <translation>需要扩展 %1；请在导出时不使用该扩展</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>不是有效的 glTF：%1</translation>
    </message>
    <message>
        <source>image %1 reaches past the end of its buffer</source>
        <translation>图像 %1 超出了缓冲区的末尾</translation>
    </message>
    <message>
        <source>a face names vertex %1, and the number of vertices is %2</source>
        <translation>有面引用了顶点 %1，而顶点数为 %2</translation>
    </message>
    <message>
        <source>its scene has no faces or lines</source>
        <translation>场景中没有面或线</translation>
    </message>
    <message>
        <source>the joints or the weights of a mesh do not match its vertices</source>
        <translation>网格的关节或权重与其顶点不匹配</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translation>节点 %1 有两个父节点，或是自身的祖先</translation>
    </message>
    <message>
        <source>the scene cannot be written as glTF</source>
        <translation>无法将场景写为 glTF</translation>
    </message>
    <message>
        <source>the scene passes the limit of 3 GiB for a glTF file</source>
        <translation>场景超出了 glTF 文件 3 GiB 的上限</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>括号嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the colour “%1” is not finite</source>
        <translation>颜色“%1”不是有限值</translation>
    </message>
    <message>
        <source>the texture has no file name</source>
        <translation>纹理没有文件名</translation>
    </message>
    <message>
        <source>“%1” comes before any “newmtl”</source>
        <translation>“%1”出现在第一个“newmtl”之前</translation>
    </message>
    <message>
        <source>more lines could not be read (%1 in all)</source>
        <translation>还有其他行无法读取（共 %1 行）</translation>
    </message>
    <message>
        <source>“%1” is not a vertex index</source>
        <translation>“%1”不是顶点索引</translation>
    </message>
    <message>
        <source>the index “%1” is not allowed, as “%2” lines count from 1</source>
        <translation>不允许使用索引“%1”，因为“%2”行从 1 开始计数</translation>
    </message>
    <message>
        <source>the index “%1” is out of range, as the number of “%2” lines is %3</source>
        <translation>索引“%1”超出范围，因为“%2”行的数量为 %3</translation>
    </message>
    <message>
        <source>it needs a “parm %1” with at least two values</source>
        <translation>需要至少含两个值的“parm %1”</translation>
    </message>
    <message>
        <source>the values of “parm %1” must rise, but %2 follows %3</source>
        <translation>“parm %1”的值必须递增，但 %2 排在 %3 之后</translation>
    </message>
    <message>
        <source>its range, %1 to %2, holds none of its parameters, %3 to %4</source>
        <translation>其范围（%1 到 %2）不包含其任何参数（%3 到 %4）</translation>
    </message>
    <message>
        <source>it lists %1 control points, where its “deg” and “parm” need %2</source>
        <translation>列出了 %1 个控制点，而其“deg”和“parm”需要 %2 个</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一个数值</translation>
    </message>
    <message>
        <source>“%1” is not finite, or too large</source>
        <translation>“%1”不是有限值，或过大</translation>
    </message>
    <message>
        <source>the degree must be from 1 to %1, not %2</source>
        <translation>次数必须在 1 到 %1 之间，不能是 %2</translation>
    </message>
    <message>
        <source>a free-form element needs a “cstype” before it</source>
        <translation>自由形式元素之前需要有“cstype”</translation>
    </message>
    <message>
        <source>a free-form element needs a “deg” of at least 1 for each of its directions</source>
        <translation>自由形式元素的每个方向都需要不小于 1 的“deg”</translation>
    </message>
    <message>
        <source>“%1” is no direction of this curve or surface</source>
        <translation>“%1”不是此曲线或曲面的方向</translation>
    </message>
    <message>
        <source>“%1” has a position that is not finite, or beyond %2</source>
        <translation>“%1”有位置坐标不是有限值，或超出 %2</translation>
    </message>
    <message>
        <source>an object has more than %1 materials</source>
        <translation>有对象的材质超过 %1 种</translation>
    </message>
    <message>
        <source>point elements (“p”) were left out</source>
        <translation>已略过点元素（“p”）</translation>
    </message>
    <message>
        <source>free-form curves and surfaces of the type “%1” were left out</source>
        <translation>已略过类型为“%1”的自由形式曲线和曲面</translation>
    </message>
    <message>
        <source>trimmed surfaces came in untrimmed</source>
        <translation>修剪曲面已按未修剪的状态导入</translation>
    </message>
    <message>
        <source>lines with the unknown keyword “%1” were left out</source>
        <translation>已略过含未知关键字“%1”的行</translation>
    </message>
    <message>
        <source>texture coordinates that are not finite were set to 0</source>
        <translation>已将非有限的纹理坐标设为 0</translation>
    </message>
    <message>
        <source>normals that are not finite were left out</source>
        <translation>已略过非有限的法线</translation>
    </message>
    <message>
        <source>vertex colours that are not finite were left out</source>
        <translation>已略过非有限的顶点颜色</translation>
    </message>
    <message>
        <source>faces with fewer than three different vertices were left out</source>
        <translation>已略过不同顶点少于三个的面</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1（共 %2 处）</translation>
    </message>
    <message>
        <source>lines with other unknown keywords were left out (%1 in all)</source>
        <translation>已略过含其他未知关键字的行（共 %1 行）</translation>
    </message>
    <message>
        <source>the face “%1” has fewer than three vertices</source>
        <translation>面“%1”的顶点少于三个</translation>
    </message>
    <message>
        <source>the polyline “%1” has fewer than two vertices</source>
        <translation>折线“%1”的顶点少于两个</translation>
    </message>
    <message>
        <source>“%1” stands where a keyword should be</source>
        <translation>此处应为关键字，却是“%1”</translation>
    </message>
    <message>
        <source>the file has more than %1 lines</source>
        <translation>文件超过 %1 行</translation>
    </message>
    <message>
        <source>there is nothing else to read: %1</source>
        <translation>没有其他可读取的内容：%1</translation>
    </message>
    <message>
        <source>every face has collapsed to a line or a point</source>
        <translation>所有面都已退化为线或点</translation>
    </message>
    <message>
        <source>there are no faces or lines, only points (%1 in all)</source>
        <translation>没有面或线，只有点（共 %1 个）</translation>
    </message>
    <message>
        <source>there are no vertices, faces or lines; %1</source>
        <translation>没有顶点、面或线；%1</translation>
    </message>
    <message>
        <source>there are no vertices, faces or lines</source>
        <translation>没有顶点、面或线</translation>
    </message>
    <message>
        <source>a count cannot be %1</source>
        <translation>数量不能为 %1</translation>
    </message>
    <message>
        <source>it starts with “%1”, and not with “OFF”</source>
        <translation>以“%1”开头，而不是“OFF”</translation>
    </message>
    <message>
        <source>it goes on past the %1 faces that it counts</source>
        <translation>在所声明的 %1 个面之后还有内容</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>此处应为%1，文件却已结束</translation>
    </message>
    <message>
        <source>the file is cut short in %1</source>
        <translation>文件在读取%1时中断</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should be</source>
        <translation>此处应为%2，却是“%1”</translation>
    </message>
    <message>
        <source>%1 “%2” is not a whole number from 1 to %3</source>
        <translation>%1“%2”不是 1 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>the two degrees of %1</source>
        <translation>%1的两个次数</translation>
    </message>
    <message>
        <source>the degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>the x, y and z of a point of %1</source>
        <translation>%1中某个点的 x、y、z 坐标</translation>
    </message>
    <message>
        <source>a row of 12 numbers of %1</source>
        <translation>%1的一行数值（12 个）</translation>
    </message>
    <message>
        <source>the 16 indices of %1</source>
        <translation>%1的 16 个索引</translation>
    </message>
    <message>
        <source>the index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>patch %1 of %2</source>
        <translation>面片 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>there are more patches than the %1 announced</source>
        <translation>面片多于所声明的 %1 个</translation>
    </message>
    <message>
        <source>the number of points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>the index “%1” is out of range, as the number of points is %2</source>
        <translation>索引“%1”超出范围，因为点数为 %2</translation>
    </message>
    <message>
        <source>the x, y and z of point %1 of %2</source>
        <translation>点 %1（共 %2 个）的 x、y、z 坐标</translation>
    </message>
    <message>
        <source>the number of patches</source>
        <translation>面片数</translation>
    </message>
    <message>
        <source>2 degrees, 12 coordinates or 16 indices</source>
        <translation>两个次数、12 个坐标或 16 个索引</translation>
    </message>
    <message>
        <source>“%1” is left over after all that the counts announce</source>
        <translation>读完所声明数量的内容后，还多出“%1”</translation>
    </message>
    <message>
        <source>a control point would lie beyond the limit of %1</source>
        <translation>有控制点将超出 %1 的界限</translation>
    </message>
    <message>
        <source>“%1” is not a type of number</source>
        <translation>“%1”不是数值类型</translation>
    </message>
    <message>
        <source>the format “%1” is unknown</source>
        <translation>格式“%1”未知</translation>
    </message>
    <message>
        <source>a property comes before any element</source>
        <translation>有属性出现在第一个元素之前</translation>
    </message>
    <message>
        <source>it does not start with “ply”</source>
        <translation>不是以“ply”开头</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>byte %1: %2</source>
        <translation>字节 %1：%2</translation>
    </message>
    <message>
        <source>it is too short to be a PC2 or an MDD cache</source>
        <translation>文件过短，不可能是 PC2 或 MDD 缓存</translation>
    </message>
    <message>
        <source>its header gives no vertices, or no samples</source>
        <translation>文件头中的顶点数或采样数为零</translation>
    </message>
    <message>
        <source>%1 samples of %2 vertices do not fit in its %3 bytes</source>
        <translation>%3 字节容纳不下 %2 个顶点的 %1 个采样</translation>
    </message>
    <message>
        <source>it is no PC2 cache, and as an MDD cache its %1</source>
        <translation>不是 PC2 缓存；若视为 MDD 缓存，其 %1</translation>
    </message>
    <message>
        <source>it is cut short: %1</source>
        <translation>文件不完整：%1</translation>
    </message>
    <message>
        <source>it is cut short in sample %1</source>
        <translation>文件在采样 %1 处中断</translation>
    </message>
    <message>
        <source>byte %1: vertex %2 of sample %3 is not finite, or too large</source>
        <translation>字节 %1：采样 %3 的顶点 %2 不是有限值，或过大</translation>
    </message>
    <message>
        <source>it has no faces</source>
        <translation>没有面</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>“%1”不是整数</translation>
    </message>
    <message>
        <source>it is not a TGA image</source>
        <translation>不是 TGA 图像</translation>
    </message>
    <message>
        <source>it passes the limit of %1 pixels a side</source>
        <translation>超出了每边 %1 像素的上限</translation>
    </message>
    <message>
        <source>its pixels are damaged</source>
        <translation>像素数据已损坏</translation>
    </message>
    <message>
        <source>byte %1: the file is cut short</source>
        <translation>字节 %1：文件不完整</translation>
    </message>
    <message>
        <source>byte 80: the count of faces is %1, and the file has room for %2</source>
        <translation>字节 80：声明的面数为 %1，而文件只能容纳 %2 个</translation>
    </message>
    <message>
        <source>it does not end with “endsolid”, and may be cut short</source>
        <translation>未以“endsolid”结尾，可能不完整</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma; write numbers with a point</source>
        <translation>“%1”用逗号作小数点；请改用句点</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1”不是数值</translation>
    </message>
    <message>
        <source>the coordinate “%1” is not finite</source>
        <translation>坐标“%1”不是有限值</translation>
    </message>
    <message>
        <source>the coordinate “%1” is beyond the limit of %2</source>
        <translation>坐标“%1”超出了 %2 的界限</translation>
    </message>
    <message>
        <source>there is binary data where text should be</source>
        <translation>本应是文本的位置出现了二进制数据</translation>
    </message>
    <message>
        <source>the frames pass the limit of 4 GiB for one file; put #### in its name</source>
        <translation>这些帧超出了单个文件 4 GiB 的上限；请在文件名中加入 ####</translation>
    </message>
    <message>
        <source>at byte %1, %2</source>
        <translation>在字节 %1 处，%2</translation>
    </message>
    <message>
        <source>the scene needs node %1, which is missing</source>
        <translation>场景所需的节点 %1 不存在</translation>
    </message>
    <message>
        <source>a node contains itself</source>
        <translation>有节点包含其自身</translation>
    </message>
    <message>
        <source>nodes nest more than %1 deep</source>
        <translation>节点嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a shape needs model %1, which is missing</source>
        <translation>形状所需的模型 %1 不存在</translation>
    </message>
    <message>
        <source>the scene shows more than %1 nodes</source>
        <translation>场景显示的节点超过 %1 个</translation>
    </message>
    <message>
        <source>a node lies more than %1 voxels from the origin</source>
        <translation>有节点距原点超过 %1 个体素</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>the scene places %1 %2, and the limit is %3</source>
        <translation>场景放置了 %1 个%2，而上限为 %3</translation>
    </message>
    <message>
        <source>the file is animated, and only its first frame is read</source>
        <translation>文件含有动画，只读取了第一帧</translation>
    </message>
    <message>
        <source>the file has no visible voxels</source>
        <translation>文件中没有可见的体素</translation>
    </message>
    <message>
        <source>a chunk is cut short</source>
        <translation>有数据块不完整</translation>
    </message>
    <message>
        <source>the count of %1 is %2, and the chunk has room for %3</source>
        <translation>声明的%1数为 %2，而数据块只能容纳 %3 个</translation>
    </message>
    <message>
        <source>attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of 32 bits</source>
        <translation>“%1”不是 32 位整数</translation>
    </message>
    <message>
        <source>“%1” is not three whole numbers of 32 bits</source>
        <translation>“%1”不是三个 32 位整数</translation>
    </message>
    <message>
        <source>%1 is not a rotation</source>
        <translation>%1 不是有效的旋转</translation>
    </message>
    <message>
        <source>the chunk “%1” has a false length</source>
        <translation>数据块“%1”的长度有误</translation>
    </message>
    <message>
        <source>the file ends without a model&apos;s voxels</source>
        <translation>文件已结束，但缺少某个模型的体素</translation>
    </message>
    <message>
        <source>the count of models is %1, and the file has %2</source>
        <translation>声明的模型数为 %1，而文件中有 %2 个</translation>
    </message>
    <message>
        <source>a model has voxels but no size</source>
        <translation>有模型含有体素，却没有尺寸</translation>
    </message>
    <message>
        <source>the count of voxels is %1, and the chunk holds %2</source>
        <translation>声明的体素数为 %1，而数据块中有 %2 个</translation>
    </message>
    <message>
        <source>children</source>
        <translation>子节点</translation>
    </message>
    <message>
        <source>a model has two sizes</source>
        <translation>有模型含有两个尺寸</translation>
    </message>
    <message>
        <source>a model has a side of %1, where the most is %2</source>
        <translation>有模型的边长为 %1，而上限为 %2</translation>
    </message>
    <message>
        <source>a second node has the number %1</source>
        <translation>节点编号 %1 重复</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>it is a SLAB6 or Voxlap model, and only MagicaVoxel&apos;s .vox is read</source>
        <translation>这是 SLAB6 或 Voxlap 模型，而只能读取 MagicaVoxel 的 .vox 文件</translation>
    </message>
    <message>
        <source>it starts with “%1”, where a MagicaVoxel file has “VOX ”</source>
        <translation>以“%1”开头，而 MagicaVoxel 文件应以“VOX ”开头</translation>
    </message>
    <message>
        <source>the file is cut short at byte %1, in its header</source>
        <translation>文件在字节 %1 处中断，文件头不完整</translation>
    </message>
    <message>
        <source>the version is %1, and only 150 and 200 are read</source>
        <translation>版本为 %1，而只能读取版本 150 和 200</translation>
    </message>
    <message>
        <source>the chunk “MAIN” is missing</source>
        <translation>缺少数据块“MAIN”</translation>
    </message>
    <message>
        <source>the file is cut short at byte %1 of %2</source>
        <translation>文件在字节 %1 处中断，应有 %2 字节</translation>
    </message>
    <message>
        <source>%1 voxels do not fit into the 2 GiB of a .vox file</source>
        <translation>.vox 文件最大为 2 GiB，容纳不下 %1 个体素</translation>
    </message>
    <message>
        <source>it is not a ZIP archive, or it is cut short</source>
        <translation>不是 ZIP 压缩包，或文件不完整</translation>
    </message>
    <message>
        <source>it cannot be opened as a ZIP archive: %1</source>
        <translation>无法作为 ZIP 压缩包打开：%1</translation>
    </message>
    <message>
        <source>it cannot be unpacked: %1</source>
        <translation>无法解压：%1</translation>
    </message>
    <message>
        <source>it is too large: its %1 bytes pass the limit of %2 MiB</source>
        <translation>文件过大：%1 字节超出了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>its size is not the %1 bytes that the archive claims</source>
        <translation>大小与压缩包所声明的 %1 字节不符</translation>
    </message>
    <message>
        <source>its source could be cut into only %1 pieces; lower pieces, or mend where it crosses itself</source>
        <translation>源对象只能切成 %1 块；请调低 pieces，或修复其自相交之处</translation>
    </message>
    <message>
        <source>the region misses the solid, so nothing breaks</source>
        <translation>区域没有触及实体，因此不会破碎</translation>
    </message>
    <message>
        <source>it is in %1 separate pieces before it is cut</source>
        <translation>切割前就已是 %1 个互不相连的部分</translation>
    </message>
    <message>
        <source>the region lies wholly inside the solid; move it to the surface</source>
        <translation>区域完全位于实体内部；请将其移到表面</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4</source>
        <translation>“%1”必须在 %2 到 %3 之间，不能是 %4</translation>
    </message>
    <message>
        <source>quilt %1: %2</source>
        <translation>面片组 %1：%2</translation>
    </message>
    <message>
        <source>quilt %1 uses point %2, but there are %3</source>
        <translation>面片组 %1 使用了点 %2，但只有 %3 个点</translation>
    </message>
    <message>
        <source>control point %1 is not finite, or too far out</source>
        <translation>控制点 %1 不是有限值，或距离过远</translation>
    </message>
    <message>
        <source>it has a degree outside 1 to %1</source>
        <translation>次数不在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>its count of patches or of seams does not fit its size</source>
        <translation>面片数或接缝数与其尺寸不符</translation>
    </message>
    <message>
        <source>its knots do not make %1 patches</source>
        <translation>其结点无法构成 %1 个面片</translation>
    </message>
    <message>
        <source>a detail layer lies outside it, or does not fit its size</source>
        <translation>有细节层位于其范围之外，或与其尺寸不符</translation>
    </message>
    <message>
        <source>it lists %1 points, which does not fit its size</source>
        <translation>列出了 %1 个点，与其尺寸不符</translation>
    </message>
    <message>
        <source>“%1” needs a finite value for each of %2 points</source>
        <translation>“%1”需要为 %2 个点各提供一个有限值</translation>
    </message>
    <message>
        <source>its dialect is %1, and only Quake 3&apos;s IBSP 46 is read</source>
        <translation>格式变体为 %1，而只能读取 Quake 3 的 IBSP 46</translation>
    </message>
    <message>
        <source>it starts with “%1”, where a Quake 3 map has “IBSP”</source>
        <translation>以“%1”开头，而 Quake 3 地图应以“IBSP”开头</translation>
    </message>
    <message>
        <source>the lump “%1” has a negative offset or length</source>
        <translation>数据段“%1”的偏移或长度为负</translation>
    </message>
    <message>
        <source>the file is cut short at byte %1: the lump “%2” runs to byte %3</source>
        <translation>文件在字节 %1 处中断：数据段“%2”应延续到字节 %3</translation>
    </message>
    <message>
        <source>the lump “%1” has %2 bytes, which is no whole number of records of %3</source>
        <translation>数据段“%1”有 %2 字节，不是记录长度 %3 的整数倍</translation>
    </message>
    <message>
        <source>it uses records %1 to %2 of the lump “%3”, which has %4</source>
        <translation>使用了数据段“%3”的记录 %1 到 %2，而该段只有 %4 条记录</translation>
    </message>
    <message>
        <source>its type, %1, is unknown</source>
        <translation>类型 %1 未知</translation>
    </message>
    <message>
        <source>a vertex is not finite, or too far out</source>
        <translation>有顶点不是有限值，或距离过远</translation>
    </message>
    <message>
        <source>a patch of %1 by %2 points needs odd sides from 3, within its %3 vertices</source>
        <translation>%1 × %2 个点的面片，各边点数须为不小于 3 的奇数，且总数不超过其 %3 个顶点</translation>
    </message>
    <message>
        <source>its %1 corners make no whole number of triangles</source>
        <translation>%1 个角点无法构成整数个三角形</translation>
    </message>
    <message>
        <source>a triangle has the index %1, but there are %2 vertices</source>
        <translation>有三角形的索引为 %1，但只有 %2 个顶点</translation>
    </message>
    <message>
        <source>face %1: %2</source>
        <translation>面 %1：%2</translation>
    </message>
    <message>
        <source>its faces pass the limit of %1 vertices</source>
        <translation>面的顶点数超出了上限 %1</translation>
    </message>
    <message>
        <source>model %1: %2</source>
        <translation>模型 %1：%2</translation>
    </message>
    <message>
        <source>it has more than %1 shaders</source>
        <translation>着色器超过 %1 个</translation>
    </message>
    <message>
        <source>it has no patches, and its %1 brushes are not read</source>
        <translation>没有面片，且不会读取其中的 %1 个实体块</translation>
    </message>
    <message>
        <source>1 brush was passed over, as only patches are read</source>
        <translation>已跳过 1 个实体块，因为只读取面片</translation>
    </message>
    <message>
        <source>%1 brushes were passed over, as only patches are read</source>
        <translation>已跳过 %1 个实体块，因为只读取面片</translation>
    </message>
    <message>
        <source>“%1” blocks were passed over (%2 in all)</source>
        <translation>已跳过“%1”块（共 %2 个）</translation>
    </message>
    <message>
        <source>a key in quotes or a brace</source>
        <translation>带引号的键或花括号</translation>
    </message>
    <message>
        <source>a value in quotes</source>
        <translation>带引号的值</translation>
    </message>
    <message>
        <source>a patch&apos;s side must be an odd number of points from 3 to %1, not %2</source>
        <translation>面片每边的点数必须是 3 到 %1 之间的奇数，不能是 %2</translation>
    </message>
    <message>
        <source>column %1 of %2</source>
        <translation>第 %1 列（共 %2 列）</translation>
    </message>
    <message>
        <source>point %1 of %2</source>
        <translation>点 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>the file is cut short where %1 should be</source>
        <translation>此处应为%1，文件却已中断</translation>
    </message>
    <message>
        <source>that would cut through a detail layer: select points beside it, or remove it first</source>
        <translation>这样会切穿细节层：请选择它旁边的点，或先将它移除</translation>
    </message>
    <message>
        <source>there is no open end to cap: select a surface with a curved side that no other quilt shares</source>
        <translation>没有可封盖的开口：请选择带有弯曲侧边、且该边不与其他面片组共用的曲面</translation>
    </message>
    <message>
        <source>the surface lies in the mirror: choose another plane</source>
        <translation>曲面位于镜像平面内：请另选一个平面</translation>
    </message>
    <message>
        <source>select two or more points along an open side, or mirror about an axis</source>
        <translation>请沿开放侧边选择两个或更多点，或沿某个轴镜像</translation>
    </message>
    <message>
        <source>that side does not lie in one plane: flatten it first, or mirror about an axis</source>
        <translation>该侧边不在同一平面内：请先将其拉直，或沿某个轴镜像</translation>
    </message>
    <message>
        <source>select two or more points along a side that no other quilt shares</source>
        <translation>请沿不与其他面片组共用的侧边选择两个或更多点</translation>
    </message>
    <message>
        <source>a closed line cannot be straight: select the ends of a part of it</source>
        <translation>闭合的线无法拉直：请选择其中一段的两端</translation>
    </message>
    <message>
        <source>select two or more points along one row or column</source>
        <translation>请沿同一行或同一列选择两个或更多点</translation>
    </message>
    <message>
        <source>a new line must lie between the sides of its patch</source>
        <translation>新的线必须位于所在面片的两条侧边之间</translation>
    </message>
    <message>
        <source>select a row or a column inside a quilt to split it there</source>
        <translation>请选择面片组内部的一行或一列，以在该处拆分</translation>
    </message>
    <message>
        <source>the degree is %1 already, which is the highest</source>
        <translation>次数已是最高值 %1</translation>
    </message>
    <message>
        <source>these are Bézier patches already: select points of a B-spline or NURBS surface</source>
        <translation>这些已经是贝塞尔面片：请选择 B 样条或 NURBS 曲面上的点</translation>
    </message>
    <message>
        <source>a neighbouring quilt ends at that line, so deleting it would open a crack: unweld them first</source>
        <translation>相邻面片组止于该线，删除它会产生缝隙：请先取消焊接</translation>
    </message>
    <message>
        <source>that would leave too few patches: select fewer lines, or delete the whole quilt</source>
        <translation>这样剩下的面片过少：请少选几条线，或删除整个面片组</translation>
    </message>
    <message>
        <source>a detail layer with points moved sideways cannot be transposed: remove it first</source>
        <translation>细节层中有点被侧向移动过，无法转置：请先将该层移除</translation>
    </message>
    <message>
        <source>the weights there are too unequal for that: make them more alike first</source>
        <translation>该处的权重相差过大，无法执行此操作：请先缩小权重的差距</translation>
    </message>
    <message>
        <source>it would have more than %1 control points: select fewer</source>
        <translation>控制点将超过 %1 个：请少选一些</translation>
    </message>
    <message>
        <source>select points on a line where two patches meet</source>
        <translation>请选择两个面片交界线上的点</translation>
    </message>
    <message>
        <source>seams are smooth all round a corner only where four patches meet: select fewer seams, or make the ones beside them G0</source>
        <translation>只有四个面片交汇的角点，周围的接缝才能全部平滑：请少选一些接缝，或将旁边的接缝设为 G0</translation>
    </message>
    <message>
        <source>select points on a seam that is G1 or C1</source>
        <translation>请选择 G1 或 C1 接缝上的点</translation>
    </message>
    <message>
        <source>the thickness must be more than zero</source>
        <translation>厚度必须大于零</translation>
    </message>
    <message>
        <source>select two or more points to weld into one</source>
        <translation>请选择两个或更多点，以焊接为一个点</translation>
    </message>
    <message>
        <source>no two points are within %1 of each other: raise the distance</source>
        <translation>没有任何两点的间距在 %1 以内：请增大距离</translation>
    </message>
    <message>
        <source>these points are not welded: select some where quilts meet</source>
        <translation>这些点未焊接：请选择面片组交界处的点</translation>
    </message>
    <message>
        <source>it is closed that way already: select a quilt that is open</source>
        <translation>该方向已经闭合：请选择开放的面片组</translation>
    </message>
    <message>
        <source>it is open already: select a cylinder or a torus</source>
        <translation>已经是开放的：请选择圆柱或圆环</translation>
    </message>
    <message>
        <source>a brush needs a material from 1 to 255</source>
        <translation>笔刷需要 1 到 255 之间的材质</translation>
    </message>
    <message>
        <source>a face must look along one axis</source>
        <translation>面必须朝向某一个轴</translation>
    </message>
    <message>
        <source>a brush must be 1 to %1 voxels wide</source>
        <translation>笔刷宽度必须为 1 到 %1 个体素</translation>
    </message>
    <message>
        <source>the fill would run out of the volume</source>
        <translation>填充会溢出体素体</translation>
    </message>
    <message>
        <source>the palette is full, so the nearest colours stand in for %1 of the materials</source>
        <translation>调色板已满，有 %1 种材质已用最接近的颜色代替</translation>
    </message>
    <message>
        <source>a filter makes 0 to %1 passes</source>
        <translation>滤镜的遍数须在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>the distance of a filter must be 0 to %1 voxels</source>
        <translation>滤镜的距离必须为 0 到 %1 个体素</translation>
    </message>
    <message>
        <source>noise needs a size of at least %1 voxels and 1 to %2 octaves</source>
        <translation>噪波的尺寸须至少为 %1 个体素，层数须在 1 到 %2 之间</translation>
    </message>
    <message>
        <source>a weight of the kernel is too large or not a number</source>
        <translation>卷积核中有权重过大或不是数值</translation>
    </message>
    <message>
        <source>the transform flattens the voxels</source>
        <translation>该变换会把体素压扁</translation>
    </message>
    <message>
        <source>the strength of a brush must be from 0 to 1</source>
        <translation>笔刷强度必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>the plane of a brush is not finite</source>
        <translation>笔刷的平面不是有限值</translation>
    </message>
    <message>
        <source>a terrain must be at least one voxel wide</source>
        <translation>地形的宽度至少须为一个体素</translation>
    </message>
    <message>
        <source>the radius of a ball must be above 0</source>
        <translation>球的半径必须大于 0</translation>
    </message>
    <message>
        <source>the surface has more than %1 materials</source>
        <translation>表面的材质超过 %1 种</translation>
    </message>
    <message>
        <source>a relaxed surface takes from 0 to %1 iterations, not %2</source>
        <translation>松弛表面的迭代次数须在 0 到 %1 之间，不能是 %2</translation>
    </message>
    <message>
        <source>the distance to simplify by must be 0 or more</source>
        <translation>简化距离不能小于 0</translation>
    </message>
    <message>
        <source>voxels cannot be %1 m wide</source>
        <translation>体素宽度不能为 %1 m</translation>
    </message>
    <message>
        <source>its source encloses nothing</source>
        <translation>源对象没有围成任何空间</translation>
    </message>
    <message>
        <source>its source was rebuilt from voxels of %1 m, to make one solid of it</source>
        <translation>源对象已用 %1 m 的体素重建，以合成一个实体</translation>
    </message>
    <message>
        <source>its source is open along %1 edges; turn on repair to close it</source>
        <translation>源对象有 %1 条开放边；请开启 repair 将其封闭</translation>
    </message>
    <message>
        <source>its source was open, and the holes were filled</source>
        <translation>源对象不封闭，已填补孔洞</translation>
    </message>
    <message>
        <source>the shells of its source overlap; turn on repair to merge them</source>
        <translation>源对象的壳体相互重叠；请开启 repair 将其合并</translation>
    </message>
    <message>
        <source>its source has no faces</source>
        <translation>源对象没有面</translation>
    </message>
    <message>
        <source>degree %1 needs at least %2 points, not %3</source>
        <translation>次数为 %1 时至少需要 %2 个点，而不是 %3 个</translation>
    </message>
    <message>
        <source>%1 points of degree %2 need %3 knots, not %4</source>
        <translation>次数为 %2 时，%1 个点需要 %3 个结点，而不是 %4 个</translation>
    </message>
    <message>
        <source>knot %1 is not finite, or too large</source>
        <translation>结点 %1 不是有限值，或过大</translation>
    </message>
    <message>
        <source>knot %1 is less than the one before it</source>
        <translation>结点 %1 小于前一个结点</translation>
    </message>
    <message>
        <source>the knots leave no span between the start and the end</source>
        <translation>这些结点在起点与终点之间没有留下任何跨段</translation>
    </message>
    <message>
        <source>the knot %1 is repeated more than the degree, %2, allows</source>
        <translation>结点 %1 的重复度超出了次数 %2 所允许的范围</translation>
    </message>
    <message>
        <source>%1 points make no whole number of spans of degree %2</source>
        <translation>%1 个点无法构成整数个 %2 次跨段</translation>
    </message>
    <message>
        <source>there are %1 weights for %2 points</source>
        <translation>有 %2 个点，却有 %1 个权重</translation>
    </message>
    <message>
        <source>weight %1 must be from %2 to %3, not %4</source>
        <translation>权重 %1 必须在 %2 到 %3 之间，不能是 %4</translation>
    </message>
    <message>
        <source>the detail of one patch would pass the limit of %1 added points; raise “tolerance”</source>
        <translation>单个面片的细节将超出新增 %1 个点的上限；请调高“tolerance”</translation>
    </message>
    <message>
        <source>%1 displaced triangles would pass the limit of %2</source>
        <translation>%1 个置换三角形将超出上限 %2</translation>
    </message>
    <message>
        <source>one patch would pass the limit of %1 triangles, or of %2 along a side</source>
        <translation>单个面片将超出 %1 个三角形或每边 %2 个的上限</translation>
    </message>
    <message>
        <source>%1; raise “tolerance”</source>
        <translation>%1；请调高“tolerance”</translation>
    </message>
    <message>
        <source>the faces and tubes would pass through chunks of voxels more than %1 times; raise %2</source>
        <translation>面和圆管穿过体素区块的次数将超过 %1；请调高 %2</translation>
    </message>
    <message>
        <source>parts that are thinner than a voxel were lost; lower %1 to keep them</source>
        <translation>比一个体素更薄的部分已丢失；调低 %1 可将其保留</translation>
    </message>
    <message>
        <source>voxels cannot lie more than %1 voxels from the origin; raise %2</source>
        <translation>体素距原点不能超过 %1 个体素；请调高 %2</translation>
    </message>
    <message>
        <source>the holes and cracks would be %1 voxels long, and the limit is %2; raise %3</source>
        <translation>孔洞和缝隙的长度将达 %1 个体素，而上限为 %2；请调高 %3</translation>
    </message>
    <message>
        <source>%1 must be above 0</source>
        <translation>%1 必须大于 0</translation>
    </message>
    <message>
        <source>nothing is as thick as a voxel; lower %1</source>
        <translation>没有任何部分达到一个体素的厚度；请调低 %1</translation>
    </message>
    <message>
        <source>voxels cannot lie more than %1 voxels from the origin</source>
        <translation>体素距原点不能超过 %1 个体素</translation>
    </message>
    <message>
        <source>the voxels would take %1 GiB, and the limit is %2 GiB</source>
        <translation>体素将占用 %1 GiB，而上限为 %2 GiB</translation>
    </message>
    <message>
        <source>%1; raise %2</source>
        <translation>%1；请调高 %2</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>应为%1，而不是 %2</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>a list for “%1”</source>
        <translation>“%1”的列表</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a smaller number</source>
        <translation>更小的数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>three numbers in brackets</source>
        <translation>用方括号括起的三个数值</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, not %3</source>
        <translation>应为 %1 到 %2 之间的数值，而不是 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>expected two numbers in brackets</source>
        <translation>应为用方括号括起的两个数值</translation>
    </message>
    <message>
        <source>expected G0, G1, C1 or C2, not “%1”</source>
        <translation>应为 G0、G1、C1 或 C2，而不是“%1”</translation>
    </message>
    <message>
        <source>an index cannot be %1</source>
        <translation>索引不能为 %1</translation>
    </message>
    <message>
        <source>expected %1 numbers in brackets</source>
        <translation>应为用方括号括起的 %1 个数值</translation>
    </message>
    <message>
        <source>expected a list in brackets</source>
        <translation>应为用方括号括起的列表</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>a width or a depth is negative</source>
        <translation>有宽度或深度为负</translation>
    </message>
    <message>
        <source>%1 is not the index of a node</source>
        <translation>%1 不是节点的索引</translation>
    </message>
    <message>
        <source>the scale must be above 0</source>
        <translation>缩放必须大于 0</translation>
    </message>
    <message>
        <source>the radius must be above 0</source>
        <translation>半径必须大于 0</translation>
    </message>
    <message>
        <source>the last number must be 1 to paint, or 0 to erase</source>
        <translation>最后一个数值必须为 1（涂绘）或 0（擦除）</translation>
    </message>
    <message>
        <source>item %1 is not finite, or too large</source>
        <translation>第 %1 项不是有限值，或过大</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>第 %1 项：%2</translation>
    </message>
    <message>
        <source>%1 control points</source>
        <translation>%1 个控制点</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 个数值</translation>
    </message>
    <message>
        <source>%1 kept smooth</source>
        <translation>%1 个保持平滑</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 placed</source>
        <translation>已放置 %1 个</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>已涂绘</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>there is no earlier image %1</source>
        <translation>前面没有图像 %1</translation>
    </message>
    <message>
        <source>“%1” is not a plain file name</source>
        <translation>“%1”不是单纯的文件名</translation>
    </message>
    <message>
        <source>a material&apos;s colour is out of range</source>
        <translation>有材质的颜色超出范围</translation>
    </message>
    <message>
        <source>it does not match the file_vertices of every piece</source>
        <translation>与各部件的 file_vertices 不完全匹配</translation>
    </message>
    <message>
        <source>piece %1</source>
        <translation>部件 %1</translation>
    </message>
    <message>
        <source>One piece</source>
        <translation>1 个部件</translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation>%1 个部件</translation>
    </message>
    <message>
        <source>expected two whole numbers in brackets</source>
        <translation>应为用方括号括起的两个整数</translation>
    </message>
    <message>
        <source>quilt %1</source>
        <translation>面片组 %1</translation>
    </message>
    <message>
        <source>data could not be compressed: %1</source>
        <translation>无法压缩数据：%1</translation>
    </message>
    <message>
        <source>its count is negative, or passes the limit of 2 GiB</source>
        <translation>数量为负，或超出了 2 GiB 的上限</translation>
    </message>
    <message>
        <source>its compressed data is damaged, or does not hold %1 values</source>
        <translation>压缩数据已损坏，或所含的值不是 %1 个</translation>
    </message>
    <message>
        <source>expected a colour such as #80c0ff</source>
        <translation>应为形如 #80c0ff 的颜色</translation>
    </message>
    <message>
        <source>a palette has at most %1 materials, not %2</source>
        <translation>调色板最多有 %1 种材质，不能是 %2 种</translation>
    </message>
    <message>
        <source>material %1</source>
        <translation>材质 %1</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 种材质</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”</source>
        <translation>%1 不能为“%2”</translation>
    </message>
    <message>
        <source>One clip</source>
        <translation>1 个动画片段</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 个动画片段</translation>
    </message>
    <message>
        <source>chunk %1 lies off the grid</source>
        <translation>区块 %1 未对齐栅格</translation>
    </message>
    <message>
        <source>two chunks have the same place</source>
        <translation>有两个区块位置相同</translation>
    </message>
    <message>
        <source>its chunks do not match the lengths of its arrays</source>
        <translation>区块与各数组的长度不匹配</translation>
    </message>
    <message>
        <source>a crossing lies outside its chunk</source>
        <translation>有交点位于其区块之外</translation>
    </message>
    <message>
        <source>expected [x, y, z, material]</source>
        <translation>应为 [x, y, z, 材质]</translation>
    </message>
    <message>
        <source>there is no material %1</source>
        <translation>材质 %1 不存在</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>this renumbers the control points of “%1”, and some have keyframes; clear their animation first</source>
        <translation>此操作会对“%1”的控制点重新编号，而其中一些点带有关键帧；请先清除其动画</translation>
    </message>
    <message>
        <source>its input “%1” has an error</source>
        <translation>输入“%1”有错误</translation>
    </message>
    <message>
        <source>its input “%1” must give %2</source>
        <translation>输入“%1”必须提供%2</translation>
    </message>
    <message>
        <source>it is scaled to nothing along an axis</source>
        <translation>沿某个轴被缩放为零</translation>
    </message>
    <message>
        <source>it needs an object as its input “%1”</source>
        <translation>需要一个对象作为输入“%1”</translation>
    </message>
    <message>
        <source>a mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>a curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>面片</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>%1: there is no geometry to write</source>
        <translation>%1：没有可写入的几何体</translation>
    </message>
    <message>
        <source>Wavefront OBJ</source>
        <translation>Wavefront OBJ</translation>
    </message>
    <message>
        <source>OBJ with merged blocks</source>
        <translation>合并方块的 OBJ</translation>
    </message>
    <message>
        <source>Free-form OBJ</source>
        <translation>自由形式 OBJ</translation>
    </message>
    <message>
        <source>Quake 3 map source</source>
        <translation>Quake 3 地图源文件</translation>
    </message>
    <message>
        <source>Bézier patches</source>
        <translation>贝塞尔面片</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>STL mesh</source>
        <translation>STL 网格</translation>
    </message>
    <message>
        <source>PLY mesh or points</source>
        <translation>PLY 网格或点</translation>
    </message>
    <message>
        <source>glTF binary</source>
        <translation>glTF 二进制</translation>
    </message>
    <message>
        <source>USD text</source>
        <translation>USD 文本</translation>
    </message>
    <message>
        <source>%1: faces can be merged only in an OBJ file of polygons</source>
        <translation>%1：只有多边形 OBJ 文件才能合并面</translation>
    </message>
    <message>
        <source>%1: only an OBJ file can be free-form</source>
        <translation>%1：只有 OBJ 文件才能采用自由形式</translation>
    </message>
    <message>
        <source>%1: its suffix must be one of %2, %3</source>
        <translation>%1：扩展名必须是 %2, %3 之一</translation>
    </message>
    <message>
        <source>%1: several frames need #### in the name, for their numbers</source>
        <translation>%1：导出多帧时，文件名中需要有 #### 以填入帧号</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>这是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 GiB</source>
        <translation>大小超出了 4 GiB 的上限</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>大小超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>its textures pass the limit of %1 MiB, so some were left out</source>
        <translation>纹理超出了 %1 MiB 的上限，因此已略过一部分</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%2 中的 %1：%3</translation>
    </message>
    <message>
        <source>it may have at most %1 pixels a side</source>
        <translation>每边最多只能有 %1 像素</translation>
    </message>
    <message>
        <source>it cannot be read as an image: %1</source>
        <translation>无法作为图像读取：%1</translation>
    </message>
    <message>
        <source>it is in none of the formats that Formwright reads (%1)</source>
        <translation>不属于 Formwright 可读取的任何格式（%1）</translation>
    </message>
    <message>
        <source>Formwright project</source>
        <translation>Formwright 项目</translation>
    </message>
    <message>
        <source>Quake 3 map</source>
        <translation>Quake 3 地图</translation>
    </message>
    <message>
        <source>Quake 3 archive</source>
        <translation>Quake 3 压缩包</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>glTF 场景</translation>
    </message>
    <message>
        <source>PLY mesh</source>
        <translation>PLY 网格</translation>
    </message>
    <message>
        <source>OFF mesh</source>
        <translation>OFF 网格</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it has no entries, so none named “%1”</source>
        <translation>不含任何条目，因此也没有名为“%1”的条目</translation>
    </message>
    <message>
        <source>the number %1 is not finite</source>
        <translation>数值 %1 不是有限值</translation>
    </message>
    <message>
        <source>the text is cut short</source>
        <translation>文本不完整</translation>
    </message>
    <message>
        <source>this is not valid JSON, at “%1”</source>
        <translation>“%1”处不是有效的 JSON</translation>
    </message>
    <message>
        <source>%1: this linked file is missing</source>
        <translation>%1：此链接文件已丢失</translation>
    </message>
    <message>
        <source>%1: its lines are left out, as the format holds only faces</source>
        <translation>%1：已略过其中的线，因为该格式只能保存面</translation>
    </message>
    <message>
        <source>%1: it is left out, as the file holds instances as points; export it alone</source>
        <translation>%1：已略过，因为该文件以点的形式保存实例；请将其单独导出</translation>
    </message>
    <message>
        <source>no faces were merged, as no object&apos;s surface is blocks</source>
        <translation>未合并任何面，因为没有对象的表面为方块</translation>
    </message>
    <message>
        <source>it has no materials</source>
        <translation>其中没有材质</translation>
    </message>
    <message>
        <source>the texture “%1” was not found</source>
        <translation>未找到纹理“%1”</translation>
    </message>
    <message>
        <source>the material library “%1” was not found</source>
        <translation>未找到材质库“%1”</translation>
    </message>
    <message>
        <source>its curves and surfaces pass the limit of %1 objects</source>
        <translation>曲线和曲面超出了 %1 个对象的上限</translation>
    </message>
    <message>
        <source>%1: it was left out, as the format holds only patches</source>
        <translation>%1：已略过，因为该格式只能保存面片</translation>
    </message>
    <message>
        <source>the format holds only patches, and there are none to write</source>
        <translation>该格式只能保存面片，但没有可写入的面片</translation>
    </message>
    <message>
        <source>%1: its displacement was left out, as the format cannot hold it</source>
        <translation>%1：已略过其置换，因为该格式无法保存</translation>
    </message>
    <message>
        <source>%1: its caps were left out, as they are not patches</source>
        <translation>%1：已略过其封盖，因为封盖不是面片</translation>
    </message>
    <message>
        <source>%1: its detail layers were left out, as the format cannot hold them</source>
        <translation>%1：已略过其细节层，因为该格式无法保存</translation>
    </message>
    <message>
        <source>it is not a crack pattern</source>
        <translation>不是裂纹图案</translation>
    </message>
    <message>
        <source>an id must be 1 or more</source>
        <translation>id 不能小于 1</translation>
    </message>
    <message>
        <source>“%1” must be in braces</source>
        <translation>“%1”必须用花括号括起</translation>
    </message>
    <message>
        <source>the input “%1” takes one object</source>
        <translation>输入“%1”只接受一个对象</translation>
    </message>
    <message>
        <source>object “%1”</source>
        <translation>对象“%1”</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>it is not a Formwright project</source>
        <translation>不是 Formwright 项目</translation>
    </message>
    <message>
        <source>it has format version %1, and this Formwright reads up to version %2</source>
        <translation>格式版本为 %1，而此 Formwright 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>there is no format version %1</source>
        <translation>格式版本 %1 不存在</translation>
    </message>
    <message>
        <source>this version does not know the kind “%1”; the object is kept, but makes nothing</source>
        <translation>此版本无法识别类型“%1”；该对象会保留，但不会生成任何内容</translation>
    </message>
    <message>
        <source>this version keeps but does not use: %1</source>
        <translation>此版本会保留但不使用：%1</translation>
    </message>
    <message>
        <source>it has no faces or patches</source>
        <translation>没有面或面片</translation>
    </message>
    <message>
        <source>it holds no compiled map, which would be maps/NAME.bsp</source>
        <translation>不含已编译的地图（应为 maps/NAME.bsp）</translation>
    </message>
    <message>
        <source>it holds no map “%1”; give --entry one of %2</source>
        <translation>不含地图“%1”；请用 --entry 指定以下之一：%2</translation>
    </message>
    <message>
        <source>it holds %1 maps, so choose one with --entry: %2</source>
        <translation>含有 %1 张地图，请用 --entry 选择一张：%2</translation>
    </message>
    <message>
        <source>no texture was found beside it for %1 of its %2 shaders, such as “%3”</source>
        <translation>%2 个着色器中有 %1 个未在文件旁找到纹理，例如“%3”</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translation>已略过一张纹理：%1</translation>
    </message>
    <message>
        <source>expected smooth, linear or hold, not “%1”</source>
        <translation>应为 smooth、linear 或 hold，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a list of at least one keyframe</source>
        <translation>应为至少含一个关键帧的列表</translation>
    </message>
    <message>
        <source>the frames must rise, within 0 to %1</source>
        <translation>帧号必须递增，且在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>the keyframes of “%1”</source>
        <translation>“%1”的关键帧</translation>
    </message>
    <message>
        <source>%1: it is left out, as it has no voxels</source>
        <translation>%1：已略过，因为它没有体素</translation>
    </message>
    <message>
        <source>%1: it is scaled to nothing along an axis</source>
        <translation>%1：沿某个轴被缩放为零</translation>
    </message>
    <message>
        <source>no object has voxels; add a Voxelize to a mesh first</source>
        <translation>没有对象含有体素；请先为网格添加“体素化”</translation>
    </message>
    <message>
        <source>it has no geometry</source>
        <translation>没有几何体</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>撞击</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥裂</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>its cracks are too fine to carve so far from the source&apos;s origin</source>
        <translation>裂纹过细，无法在离源对象原点这么远的位置刻出</translation>
    </message>
    <message>
        <source>Length of cracks, m</source>
        <translation>裂纹长度（m）</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>The pattern that is generated, to suit the object, while there are no nodes.</source>
        <translation>没有节点时，按对象的尺寸生成的图案。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Each is [x, y, width, depth], in metres. The width is from rim to rim.</source>
        <translation>每项为 [x, y, 宽度, 深度]，单位为米。宽度指两侧槽沿之间的距离。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>The pairs of nodes that a crack runs between, counted from 0.</source>
        <translation>裂纹所连接的各对节点，从 0 开始计数。</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Each pins one more pattern to the surface: a node, the three numbers of its at, its turn, its scale, and the three of its facing.</source>
        <translation>每项将另一个图案固定到表面上，依次为：节点、位置的三个数值、转角、缩放、朝向的三个数值。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>How much the copies differ in size.</source>
        <translation>各副本的尺寸相差多少。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Node 0 lands on the nearest point of the surface. At the origin, a generated pattern finds a place in front.</source>
        <translation>节点 0 落在表面上最近的点。位于原点时，生成的图案会自动在正面找一个位置。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Only faces that look this way count for that, so the pattern keeps to its side of a wall that moves. Zero lets all count.</source>
        <translation>只考虑朝向此方向的面，使图案在壁面移动时仍留在原来的一侧。为零时考虑所有面。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Turns the pattern counter-clockwise about node 0.</source>
        <translation>绕节点 0 逆时针旋转图案。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Multiplies the pattern&apos;s lengths, widths and depths.</source>
        <translation>图案的长度、宽度和深度所乘的倍数。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>How many more are scattered over the object, each turned and shaped differently.</source>
        <translation>在对象上额外散布多少个图案，每个的转角和形状各不相同。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>The section of the groove. A drawn one is the profile curve, from rim to rim.</source>
        <translation>凹槽的截面。手绘截面取自轮廓曲线，从一侧槽沿到另一侧。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>How much the cracks wander, and their width varies.</source>
        <translation>裂纹曲折及宽度变化的程度。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>生长</translation>
    </message>
    <message>
        <source>How far the cracks have spread. Give it keyframes to let them grow.</source>
        <translation>裂纹已蔓延的程度。设置关键帧可让裂纹逐渐生长。</translation>
    </message>
    <message>
        <source>Each number gives other cracks.</source>
        <translation>不同的数值生成不同的裂纹。</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>凹槽</translation>
    </message>
    <message>
        <source>The colour of the material “groove”.</source>
        <translation>材质“groove”的颜色。</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>裂纹</translation>
    </message>
    <message>
        <source>Carves a pattern of cracks into any surface.</source>
        <translation>在任意表面上刻出裂纹图案。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The surface to crack.</source>
        <translation>要产生裂纹的表面。</translation>
    </message>
    <message>
        <source>Profile curve</source>
        <translation>轮廓曲线</translation>
    </message>
    <message>
        <source>The section of the groove, where the profile is Drawn.</source>
        <translation>轮廓为“手绘”时凹槽的截面。</translation>
    </message>
    <message>
        <source>it needs an image as its “mask_image”</source>
        <translation>需要一张图像作为“mask_image”</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Volume, m³</source>
        <translation>体积（m³）</translation>
    </message>
    <message>
        <source>Volumes of fragments, m³</source>
        <translation>碎片体积（m³）</translation>
    </message>
    <message>
        <source>Fracture</source>
        <translation>破碎</translation>
    </message>
    <message>
        <source>Breaks any solid into closed fragments.</source>
        <translation>将任意实体打碎成封闭的碎片。</translation>
    </message>
    <message>
        <source>The solid to break.</source>
        <translation>要打碎的实体。</translation>
    </message>
    <message>
        <source>Mask curve</source>
        <translation>遮罩曲线</translation>
    </message>
    <message>
        <source>The profile of every cut, where the mask is a drawn curve.</source>
        <translation>遮罩为手绘曲线时，每个切口的轮廓。</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>碎块</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>尖片</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>重击</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>The number of fragments.</source>
        <translation>碎片的数量。</translation>
    </message>
    <message>
        <source>Size variation</source>
        <translation>尺寸差异</translation>
    </message>
    <message>
        <source>At 0 all fragments have one volume. At 1 the largest has about 25 times that of the smallest.</source>
        <translation>为 0 时所有碎片体积相同。为 1 时最大碎片的体积约为最小碎片的 25 倍。</translation>
    </message>
    <message>
        <source>Elongation</source>
        <translation>伸长度</translation>
    </message>
    <message>
        <source>From chunks at 0 to long shards at 1.</source>
        <translation>为 0 时是碎块，为 1 时是细长的尖片。</translation>
    </message>
    <message>
        <source>Each number gives other fragments.</source>
        <translation>不同的数值生成不同的碎片。</translation>
    </message>
    <message>
        <source>How high the mask&apos;s profile is. At 0 every cut is flat.</source>
        <translation>遮罩轮廓的起伏高度。为 0 时所有切口都是平的。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>The profile of every cut, at the scale of the piece that it parts.</source>
        <translation>每个切口的轮廓，随所切部分的大小缩放。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平直</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>粗糙</translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Drawn curve</source>
        <translation>手绘曲线</translation>
    </message>
    <message>
        <source>Height image</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A grey image of the mask&apos;s heights.</source>
        <translation>表示遮罩高度的灰度图。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>炸开</translation>
    </message>
    <message>
        <source>Moves the fragments apart. At 1 each is twice as far from the middle.</source>
        <translation>使碎片彼此分开。为 1 时每块碎片到中心的距离加倍。</translation>
    </message>
    <message>
        <source>Colour pieces</source>
        <translation>碎片着色</translation>
    </message>
    <message>
        <source>Draws each fragment in a colour of its own, which is not exported.</source>
        <translation>用不同的颜色显示每块碎片，这些颜色不会导出。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fills holes and merges shells that overlap. Without it, such a source is refused.</source>
        <translation>填补孔洞并合并重叠的壳体。关闭后，将拒绝处理此类源对象。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much smaller the fragments near the impact are.</source>
        <translation>撞击点附近的碎片变小的程度。</translation>
    </message>
    <message>
        <source>Where it was struck.</source>
        <translation>受到撞击的位置。</translation>
    </message>
    <message>
        <source>How far the impact reaches. 0 is a fifth of the object&apos;s size.</source>
        <translation>撞击的影响范围。0 表示对象尺寸的五分之一。</translation>
    </message>
    <message>
        <source>Only there</source>
        <translation>仅限区域内</translation>
    </message>
    <message>
        <source>Breaks only what lies within a ball, and leaves the rest whole.</source>
        <translation>只打碎球形范围内的部分，其余保持完整。</translation>
    </message>
    <message>
        <source>The centre of the ball that breaks.</source>
        <translation>球形破碎范围的中心。</translation>
    </message>
    <message>
        <source>The radius of that ball. 0 is a fifth of the object&apos;s size.</source>
        <translation>该球形范围的半径。0 表示对象尺寸的五分之一。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>The colour of the material “inside”.</source>
        <translation>材质“inside”的颜色。</translation>
    </message>
    <message>
        <source>it needs a curve as its input “%1”</source>
        <translation>需要一条曲线作为输入“%1”</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>The colour of a source that has no materials. Unlike the object&apos;s colour, it leaves the new faces alone.</source>
        <translation>源对象没有材质时所用的颜色。与对象颜色不同，它不影响新生成的面。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Crawlers</source>
        <translation>爬行体</translation>
    </message>
    <message>
        <source>Paths that arrive</source>
        <translation>到达的路径</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Still touching</source>
        <translation>仍有接触</translation>
    </message>
    <message>
        <source>Turn too tightly</source>
        <translation>转弯过急</translation>
    </message>
    <message>
        <source>%1 of its %2 goals lie in an obstacle</source>
        <translation>%2 个目标点中有 %1 个位于障碍内</translation>
    </message>
    <message>
        <source>%1 of its %2 starts cannot reach a goal: they lie on another island, or in or behind obstacles</source>
        <translation>%2 个起点中有 %1 个无法到达目标点：它们位于另一个孤岛上，或在障碍之内或之后</translation>
    </message>
    <message>
        <source>there is no free ground to scatter starts on</source>
        <translation>没有可供散布起点的空地</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>虫群</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>爬行</translation>
    </message>
    <message>
        <source>Paths, crawlers or vines that go over a surface to its goals.</source>
        <translation>沿表面前往目标点的路径、爬行体或藤蔓。</translation>
    </message>
    <message>
        <source>The body to crawl on.</source>
        <translation>供爬行的主体。</translation>
    </message>
    <message>
        <source>Obstacle objects</source>
        <translation>障碍对象</translation>
    </message>
    <message>
        <source>Objects that block the way where they poke through the body at rest.</source>
        <translation>这些对象会在穿出静止主体的位置挡住去路。</translation>
    </message>
    <message>
        <source>Crawler</source>
        <translation>爬行体</translation>
    </message>
    <message>
        <source>An object to use in place of the beetle. Its front is +Z and its top is +Y.</source>
        <translation>用来代替甲虫的对象。其前方为 +Z，上方为 +Y。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Whole curves, curves grown to the current time, crawlers, or tapered tubes.</source>
        <translation>完整的曲线、生长到当前时间的曲线、爬行体，或渐细的圆管。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many starts are scattered: over the painted region, or over the whole surface if there is none and no start is placed.</source>
        <translation>散布的起点数量：散布在涂绘的区域内；若既未涂绘区域也未放置起点，则散布在整个表面上。</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>分散度</translation>
    </message>
    <message>
        <source>How much paths prefer ground that fewer have crossed.</source>
        <translation>路径有多偏好较少被经过的地方。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖度</translation>
    </message>
    <message>
        <source>How widely paths fan out over the surface.</source>
        <translation>路径在表面上铺开的广度。</translation>
    </message>
    <message>
        <source>Brownian</source>
        <translation>布朗运动</translation>
    </message>
    <message>
        <source>How much each path wanders.</source>
        <translation>每条路径随机游走的程度。</translation>
    </message>
    <message>
        <source>Sibling order</source>
        <translation>相邻次序</translation>
    </message>
    <message>
        <source>How strictly paths that start side by side stay in their order.</source>
        <translation>并排出发的路径保持原有次序的严格程度。</translation>
    </message>
    <message>
        <source>Picks the starts, the wandering and the differences in pace.</source>
        <translation>决定起点、游走方式和快慢差异。</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Draw the goals, starts, regions and moving ends in the viewport.</source>
        <translation>在视口中显示目标点、起点、区域和移动中的末端。</translation>
    </message>
    <message>
        <source>Field colours</source>
        <translation>距离场颜色</translation>
    </message>
    <message>
        <source>Draw the distance to the goals as colours and contours in the viewport.</source>
        <translation>在视口中用颜色和等值线显示到目标点的距离。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Each is [x, y, z] on the body at rest. With none, the top of each island is the goal.</source>
        <translation>每项为静止主体上的 [x, y, z]。未指定时，以每个孤岛的顶部为目标点。</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Each is [x, y, z] on the body at rest, and starts one path.</source>
        <translation>每项为静止主体上的 [x, y, z]，各引出一条路径。</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Balls that no path enters. Each is [x, y, z, radius].</source>
        <translation>路径不会进入的球形范围。每项为 [x, y, z, 半径]。</translation>
    </message>
    <message>
        <source>Start region</source>
        <translation>起点区域</translation>
    </message>
    <message>
        <source>Where starts are scattered. Each touch of the brush is [x, y, z, radius, 1], or ends in 0 to erase.</source>
        <translation>散布起点的范围。笔刷的每次落笔为 [x, y, z, 半径, 1]，末位为 0 则表示擦除。</translation>
    </message>
    <message>
        <source>Barred region</source>
        <translation>禁行区域</translation>
    </message>
    <message>
        <source>Where no path goes. It is painted like the start region.</source>
        <translation>路径不会经过的范围。涂绘方式与起点区域相同。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>距离场</translation>
    </message>
    <message>
        <source>Geodesic is the true distance over the surface. Wavefront counts edges, and so follows the grain of the mesh.</source>
        <translation>“测地线”是沿表面的真实距离。“波前”按边数计算，因此会顺着网格的布线走。</translation>
    </message>
    <message>
        <source>Geodesic</source>
        <translation>测地线</translation>
    </message>
    <message>
        <source>Wavefront</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>转弯半径</translation>
    </message>
    <message>
        <source>The tightest turn on the surface. 0 sets no limit.</source>
        <translation>在表面上转弯的最小半径。0 表示不限制。</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>离面间隙</translation>
    </message>
    <message>
        <source>How far above the surface the curves lie. 0 is a thousandth of the body&apos;s size.</source>
        <translation>曲线高出表面的距离。0 表示主体尺寸的千分之一。</translation>
    </message>
    <message>
        <source>Avoid collisions</source>
        <translation>避免碰撞</translation>
    </message>
    <message>
        <source>Lift curves over each other, and crawlers that meet at the same time.</source>
        <translation>抬高曲线使其相互跨越，同时相遇的爬行体也是如此。</translation>
    </message>
    <message>
        <source>Of a vine, and of a curve or a crawler where they meet. 0 suits the body&apos;s size.</source>
        <translation>藤蔓的半径，也是曲线或爬行体相遇时的半径。0 表示适应主体的尺寸。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>How many steps of a path span the body&apos;s diagonal. Longer edges are split, and narrower gaps between obstacles close.</source>
        <translation>主体的对角线相当于路径的多少步。长于一步的边会被拆分，障碍之间更窄的空隙会被封住。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In metres a second. At 0 it takes six seconds to cross the body.</source>
        <translation>单位为米每秒。为 0 时，横穿主体需要六秒。</translation>
    </message>
    <message>
        <source>Speed variation</source>
        <translation>速度差异</translation>
    </message>
    <message>
        <source>At 1, speeds are from a quarter to seven quarters of the speed.</source>
        <translation>为 1 时，速度介于设定值的 0.25 倍到 1.75 倍之间。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Each waits at its start for up to so many seconds.</source>
        <translation>各自在起点等待的最长秒数。</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>提前量</translation>
    </message>
    <message>
        <source>How many seconds have passed already at frame 0.</source>
        <translation>第 0 帧时已经过去的秒数。</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到达后</translation>
    </message>
    <message>
        <source>What happens at the goal. Those that settle go on to seats that cover the body, from the goal outward.</source>
        <translation>到达目标点后的行为。选择“停驻”时，它们会继续前往各自的位置，从目标点向外铺满主体。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>停驻</translation>
    </message>
    <message>
        <source>Emit rate</source>
        <translation>发射速率</translation>
    </message>
    <message>
        <source>How many more crawlers leave each start in a second. They vanish at the end of the path.</source>
        <translation>每个起点每秒额外发出多少个爬行体。它们会在路径终点消失。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The length of a crawler. 0 suits the body and the count.</source>
        <translation>爬行体的长度。0 表示适应主体和数量。</translation>
    </message>
    <message>
        <source>At 1, sizes are from a half to three halves of the size.</source>
        <translation>为 1 时，尺寸介于设定值的 0.5 倍到 1.5 倍之间。</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>How much they swing from side to side, each at its own stride.</source>
        <translation>左右摇摆的幅度，各自按自己的步调摆动。</translation>
    </message>
    <message>
        <source>Turns an object that serves as the crawler, if its front is not +Z.</source>
        <translation>用作爬行体的对象前方不是 +Z 时，用此值将其转正。</translation>
    </message>
    <message>
        <source>Beetles</source>
        <translation>甲虫</translation>
    </message>
    <message>
        <source>The colour of the built-in beetle&apos;s shell.</source>
        <translation>内置甲虫的甲壳颜色。</translation>
    </message>
    <message>
        <source>The colour of the vines.</source>
        <translation>藤蔓的颜色。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The colour of the curves in the viewport.</source>
        <translation>视口中曲线的颜色。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间控制</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>its source has lost parts that it had at rest, so the paths that were planned there crowd onto what is left</source>
        <translation>源对象失去了静止时原有的一些部分，因此在那里规划的路径挤到了剩余部分上</translation>
    </message>
    <message>
        <source>its source has no faces at rest, so the paths are planned anew in each frame, and may jump</source>
        <translation>源对象在静止时没有面，因此每帧都会重新规划路径，可能出现跳动</translation>
    </message>
    <message>
        <source>Bézier</source>
        <translation>贝塞尔</translation>
    </message>
    <message>
        <source>B-spline</source>
        <translation>B 样条</translation>
    </message>
    <message>
        <source>NURBS</source>
        <translation>NURBS</translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <translation>Catmull-Rom</translation>
    </message>
    <message>
        <source>Beta-spline</source>
        <translation>Beta 样条</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接求值</translation>
    </message>
    <message>
        <source>Forward differencing</source>
        <translation>前向差分</translation>
    </message>
    <message>
        <source>Subdivision</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>How the curve follows its control points. Bézier passes through every joint and Catmull-Rom through every point; the others pass near them.</source>
        <translation>曲线跟随控制点的方式。贝塞尔曲线经过每个连接点，Catmull-Rom 经过每个点，其他类型则从点的附近经过。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>1 is straight, 2 quadratic and 3 cubic. Each span is shaped by one more point than this.</source>
        <translation>1 为直线，2 为二次，3 为三次。决定每个跨段形状的点数比此值多一个。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Carries the curve on from its last point to its first.</source>
        <translation>将曲线从最后一个点延续到第一个点。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>Above 1 it pulls each joint back along the control polygon, and below 1 ahead.</source>
        <translation>大于 1 时沿控制多边形将各连接点向后拉，小于 1 时向前拉。</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>张力</translation>
    </message>
    <message>
        <source>Draws the curve toward its control polygon. 0 with a bias of 1 is the B-spline.</source>
        <translation>将曲线拉向其控制多边形。张力为 0 且偏向为 1 时即为 B 样条。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The whole control polygon, as [[x, y, z], ...].</source>
        <translation>整个控制多边形，格式为 [[x, y, z], ...]。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>连接点</translation>
    </message>
    <message>
        <source>G0, G1, C1 or C2 for each joint from the first point on. Dragging keeps it so.</source>
        <translation>从第一个点起，每个连接点为 G0、G1、C1 或 C2。拖动时会保持该连续性。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How strongly each point pulls the curve. Empty makes them all 1.</source>
        <translation>每个点对曲线的拉力。留空则全部为 1。</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>结点</translation>
    </message>
    <message>
        <source>Rising numbers: points + degree + 1 of them, or points + 1 for a closed curve. Empty spaces them evenly.</source>
        <translation>递增的数值：个数为点数 + 次数 + 1，闭合曲线则为点数 + 1。留空则均匀分布。</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>Uniform gives each span the same number of segments. Adaptive gives it as many as the tolerance needs.</source>
        <translation>“均匀”使每个跨段的分段数相同。“自适应”按容差所需决定分段数。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>The number of segments to a span.</source>
        <translation>每个跨段的分段数。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The farthest that the true curve may be from its segments.</source>
        <translation>真实曲线与各分段之间允许的最大距离。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Even steps of the parameter, which crowd where control points do, or even lengths along the curve.</source>
        <translation>按参数等步长划分（控制点密集处分段也密集），或沿曲线等长划分。</translation>
    </message>
    <message>
        <source>By parameter</source>
        <translation>按参数</translation>
    </message>
    <message>
        <source>By arc length</source>
        <translation>按弧长</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the points are computed. All three give the same curve.</source>
        <translation>点的计算方式。三种方法得到的曲线相同。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加显示</translation>
    </message>
    <message>
        <source>Control polygon</source>
        <translation>控制多边形</translation>
    </message>
    <message>
        <source>Draws the lines between the control points, selected or not.</source>
        <translation>无论是否选中，都显示控制点之间的连线。</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Draws the hull of each span&apos;s control points, which the span never leaves.</source>
        <translation>显示每个跨段的控制点的凸包，跨段绝不会超出该范围。</translation>
    </message>
    <message>
        <source>Curvature comb</source>
        <translation>曲率梳</translation>
    </message>
    <message>
        <source>Draws teeth as long as the curvature is great. A step in their tips is a jump in curvature.</source>
        <translation>显示梳齿，曲率越大梳齿越长。齿尖出现台阶表示曲率突变。</translation>
    </message>
    <message>
        <source>Comb scale</source>
        <translation>曲率梳缩放</translation>
    </message>
    <message>
        <source>Lengthens the teeth of the comb.</source>
        <translation>加长曲率梳的梳齿。</translation>
    </message>
    <message>
        <source>select a point where two spans of a Bézier curve meet</source>
        <translation>请选择贝塞尔曲线上两个跨段相接处的点</translation>
    </message>
    <message>
        <source>G0: corner</source>
        <translation>G0：角点</translation>
    </message>
    <message>
        <source>G1: smooth</source>
        <translation>G1：平滑</translation>
    </message>
    <message>
        <source>C1: even speed</source>
        <translation>C1：速度连续</translation>
    </message>
    <message>
        <source>C2: even curvature</source>
        <translation>C2：曲率连续</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>连接点</translation>
    </message>
    <message>
        <source>What dragging keeps equal on both sides: the position, the direction too, the velocity, or the acceleration as well.</source>
        <translation>拖动时两侧保持一致的量：位置，或再依次加上方向、速度、加速度。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How strongly the point pulls the curve toward it.</source>
        <translation>该点将曲线拉向自身的力度。</translation>
    </message>
    <message>
        <source>that would leave nothing; deselect the points to delete the whole curve</source>
        <translation>这样将不剩任何内容；若要删除整条曲线，请先取消选择这些点</translation>
    </message>
    <message>
        <source>&amp;Insert a Point</source>
        <translation>插入点(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete Points</source>
        <translation>删除点(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Joint</source>
        <translation>连接点(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Close or Open</source>
        <translation>闭合或开放(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反向(&amp;R)</translation>
    </message>
    <message>
        <source>Convert to &amp;Bézier</source>
        <translation>转换为贝塞尔(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;urve</source>
        <translation>曲线(&amp;U)</translation>
    </message>
    <message>
        <source>Bézier Curve</source>
        <translation>贝塞尔曲线</translation>
    </message>
    <message>
        <source>B-Spline</source>
        <translation>B 样条</translation>
    </message>
    <message>
        <source>Catmull-Rom Spline</source>
        <translation>Catmull-Rom 样条</translation>
    </message>
    <message>
        <source>Beta-Spline</source>
        <translation>Beta 样条</translation>
    </message>
    <message>
        <source>NURBS Circle</source>
        <translation>NURBS 圆</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>螺旋线</translation>
    </message>
    <message>
        <source>Goblet Profile</source>
        <translation>高脚杯轮廓</translation>
    </message>
    <message>
        <source>it needs at least two points</source>
        <translation>至少需要两个点</translation>
    </message>
    <message>
        <source>Own length, m</source>
        <translation>自身长度（m）</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>跨段数</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段数</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>A curve to follow, revolve, extrude or sweep, shaped by its control points.</source>
        <translation>由控制点决定形状的曲线，可用于跟随、车削、挤出或扫掠。</translation>
    </message>
    <message>
        <source>In the caps</source>
        <translation>封盖中的三角形</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Makes the other side the front.</source>
        <translation>将另一面作为正面。</translation>
    </message>
    <message>
        <source>End scale</source>
        <translation>末端缩放</translation>
    </message>
    <message>
        <source>The profile&apos;s size at the far end. 0 comes to a point.</source>
        <translation>轮廓在末端的大小。为 0 时收成一点。</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>封盖</translation>
    </message>
    <message>
        <source>Closes the ends with flat faces, if the profile is closed.</source>
        <translation>轮廓闭合时，用平面封住两端。</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>车削</translation>
    </message>
    <message>
        <source>Turns a curve about an axis of its own space, as a lathe does.</source>
        <translation>像车床一样，使曲线绕其自身空间的某个轴旋转成形。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>The axis that it turns about, through the curve&apos;s origin.</source>
        <translation>旋转所绕的轴，经过曲线的原点。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far it turns.</source>
        <translation>旋转的角度。</translation>
    </message>
    <message>
        <source>The curve to turn.</source>
        <translation>要车削的曲线。</translation>
    </message>
    <message>
        <source>Out of its plane</source>
        <translation>垂直于所在平面</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Pushes a curve along a straight line.</source>
        <translation>沿直线推移曲线成形。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How far it is pushed. A negative length goes the other way.</source>
        <translation>挤出的距离。长度为负时朝反方向挤出。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Square to the plane that the curve lies in, or along one of its axes.</source>
        <translation>垂直于曲线所在的平面，或沿曲线的某个轴。</translation>
    </message>
    <message>
        <source>The curve to push.</source>
        <translation>要挤出的曲线。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>Carries a circle, or a second curve, along a curve.</source>
        <translation>使一个圆或另一条曲线沿曲线移动成形。</translation>
    </message>
    <message>
        <source>Of the circle that serves when there is no profile.</source>
        <translation>没有轮廓时所用圆的半径。</translation>
    </message>
    <message>
        <source>Turns the profile about the path.</source>
        <translation>使轮廓绕路径旋转。</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>How much further the profile has turned by the end of the path.</source>
        <translation>到达路径终点时，轮廓额外转过的角度。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The curve to travel along.</source>
        <translation>扫掠所沿的曲线。</translation>
    </message>
    <message>
        <source>The cross-section. It may lie anywhere: its middle is put on the path.</source>
        <translation>横截面。可位于任意位置：其中心会被放到路径上。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Vase</source>
        <translation>花瓶</translation>
    </message>
    <message>
        <source>Own area, m²</source>
        <translation>自身面积（m²）</translation>
    </message>
    <message>
        <source>nothing was imported into it; choose another shape</source>
        <translation>未导入任何内容；请另选一种形状</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的几何体</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A built-in shape, or the geometry that came from a file.</source>
        <translation>内置形状，或来自文件的几何体。</translation>
    </message>
    <message>
        <source>The longest side of a built-in shape&apos;s bounding box.</source>
        <translation>内置形状包围盒的最长边。</translation>
    </message>
    <message>
        <source>The number of faces around a round shape, or along a side of the plane.</source>
        <translation>圆形物体一周的面数，或平面每边的面数。</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Original keeps the normals of the shape or file, and smooths where it has none. Smooth and Flat replace them.</source>
        <translation>“原始”保留形状或文件的法线，没有法线之处则作平滑处理。“平滑”和“平直”会替换原有法线。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>折痕角度</translation>
    </message>
    <message>
        <source>When smoothing, faces that meet at a larger angle keep a hard edge.</source>
        <translation>平滑时，夹角大于此值的面之间保留硬边。</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
    <message>
        <source>The faces, lines and materials that came from a file.</source>
        <translation>来自文件的面、线和材质。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Polygons from a file, or a simple shape.</source>
        <translation>来自文件的多边形，或简单的形状。</translation>
    </message>
    <message>
        <source>the cache has %1 vertices, and the mesh has %2</source>
        <translation>缓存有 %1 个顶点，而网格有 %2 个</translation>
    </message>
    <message>
        <source>clip is %1, and its rig has only %2</source>
        <translation>clip 为 %1，而绑定中只有 %2 个动画片段</translation>
    </message>
    <message>
        <source>its rig does not match its geometry</source>
        <translation>绑定与几何体不匹配</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>A PC2 or MDD file with the positions of the mesh&apos;s vertices, in its own axes and order. The first sample is frame 0.</source>
        <translation>记录网格顶点位置的 PC2 或 MDD 文件，采用网格自身的坐标轴和顶点顺序。第一个采样为第 0 帧。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>The joints, morph targets and animations that came from a glTF file.</source>
        <translation>来自 glTF 文件的关节、变形目标和动画。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>动画片段</translation>
    </message>
    <message>
        <source>Which of the rig&apos;s animations plays, from 1. At 0 it rests.</source>
        <translation>播放绑定中的第几个动画，从 1 开始。为 0 时保持静止。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Start over at the end of the cache or the clip, and do not hold still.</source>
        <translation>缓存或动画片段结束后从头播放，而不是停住。</translation>
    </message>
    <message>
        <source>it has no patches</source>
        <translation>没有面片</translation>
    </message>
    <message>
        <source>select points of the surface itself, and not only of a detail layer</source>
        <translation>请选择曲面自身的点，而不只是细节层的点</translation>
    </message>
    <message>
        <source>Select &amp;Row</source>
        <translation>选择行(&amp;R)</translation>
    </message>
    <message>
        <source>Select Co&amp;lumn</source>
        <translation>选择列(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;Quilt</source>
        <translation>选择面片组(&amp;Q)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Which way the new line runs.</source>
        <translation>新线的走向。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>How far across its patch the new line lies.</source>
        <translation>新线在所在面片中的相对位置。</translation>
    </message>
    <message>
        <source>Insert &amp;Row</source>
        <translation>插入行(&amp;R)</translation>
    </message>
    <message>
        <source>Insert &amp;Column</source>
        <translation>插入列(&amp;C)</translation>
    </message>
    <message>
        <source>Insert &amp;At…</source>
        <translation>在指定位置插入(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>删除行(&amp;D)</translation>
    </message>
    <message>
        <source>Delete Co&amp;lumn</source>
        <translation>删除列(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>How far behind the surface its back lies.</source>
        <translation>背面在曲面后方多远处。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>镜像依据</translation>
    </message>
    <message>
        <source>The axis that the mirror faces along, or the selected edge.</source>
        <translation>镜像平面所朝向的轴，或所选的边。</translation>
    </message>
    <message>
        <source>Selected Edge</source>
        <translation>所选边</translation>
    </message>
    <message>
        <source>Where on that axis the mirror stands.</source>
        <translation>镜像平面在该轴上的位置。</translation>
    </message>
    <message>
        <source>High Side</source>
        <translation>正向一侧</translation>
    </message>
    <message>
        <source>Low Side</source>
        <translation>负向一侧</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>E&amp;xtrude Edge</source>
        <translation>挤出边(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Flatten Edge</source>
        <translation>拉直边(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cap</source>
        <translation>封盖(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;hicken…</source>
        <translation>加厚(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>镜像(&amp;M)…</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Points this near to each other become one.</source>
        <translation>间距在此范围内的点合并为一个。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>The lines that become closed.</source>
        <translation>要闭合成环的线。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&amp;Weld Points</source>
        <translation>焊接点(&amp;W)</translation>
    </message>
    <message>
        <source>Weld by &amp;Distance…</source>
        <translation>按距离焊接(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Unweld</source>
        <translation>取消焊接(&amp;U)</translation>
    </message>
    <message>
        <source>Close into &amp;Cylinder…</source>
        <translation>闭合为圆柱(&amp;C)…</translation>
    </message>
    <message>
        <source>Close into &amp;Torus</source>
        <translation>闭合为圆环(&amp;T)</translation>
    </message>
    <message>
        <source>Cut &amp;Open</source>
        <translation>切开(&amp;O)</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The lines that get more control points.</source>
        <translation>要增加控制点的线。</translation>
    </message>
    <message>
        <source>Rows and Columns</source>
        <translation>行和列</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反转朝向(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Transpose</source>
        <translation>转置(&amp;T)</translation>
    </message>
    <message>
        <source>Raise De&amp;gree…</source>
        <translation>提升次数(&amp;G)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Quilts</source>
        <translation>创建面片组副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Quilts</source>
        <translation>删除面片组(&amp;D)</translation>
    </message>
    <message>
        <source>R&amp;ows and Columns</source>
        <translation>行和列(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Weld and Close</source>
        <translation>焊接与闭合(&amp;W)</translation>
    </message>
    <message>
        <source>this height image is missing</source>
        <translation>此高度图已丢失</translation>
    </message>
    <message>
        <source>How many points the layer has this way. More give finer detail.</source>
        <translation>细节层在此方向上的点数。点越多，细节越精细。</translation>
    </message>
    <message>
        <source>Add Detail Layer</source>
        <translation>添加细节层</translation>
    </message>
    <message>
        <source>Remove Detail Layers</source>
        <translation>移除细节层</translation>
    </message>
    <message>
        <source>&amp;Patch</source>
        <translation>面片(&amp;P)</translation>
    </message>
    <message>
        <source>Cubic Patch</source>
        <translation>三次面片</translation>
    </message>
    <message>
        <source>Quadratic Patch</source>
        <translation>二次面片</translation>
    </message>
    <message>
        <source>Cubic Quilt</source>
        <translation>三次面片组</translation>
    </message>
    <message>
        <source>Quadratic Quilt</source>
        <translation>二次面片组</translation>
    </message>
    <message>
        <source>Patch Cylinder</source>
        <translation>面片圆柱</translation>
    </message>
    <message>
        <source>Patch Cone</source>
        <translation>面片圆锥</translation>
    </message>
    <message>
        <source>Patch Sphere</source>
        <translation>面片球体</translation>
    </message>
    <message>
        <source>Patch Torus</source>
        <translation>面片圆环</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>End Cap</source>
        <translation>端盖</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱</translation>
    </message>
    <message>
        <source>B-Spline Surface</source>
        <translation>B 样条曲面</translation>
    </message>
    <message>
        <source>NURBS Sphere</source>
        <translation>NURBS 球体</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>How the patches are kept joined along the selected seams, or along all of them. Choosing a smooth one smooths them at once.</source>
        <translation>面片在所选接缝（或所有接缝）处保持连接的方式。选择平滑类型会立即使其平滑。</translation>
    </message>
    <message>
        <source>G0: Crease</source>
        <translation>G0：折痕</translation>
    </message>
    <message>
        <source>G1: Smooth</source>
        <translation>G1：平滑</translation>
    </message>
    <message>
        <source>C1: Smooth and Even</source>
        <translation>C1：平滑且匀速</translation>
    </message>
    <message>
        <source>Tangent ratio</source>
        <translation>切线比例</translation>
    </message>
    <message>
        <source>How much longer the tangents are on one side of the seam than on the other. Changing it makes the seam G1.</source>
        <translation>接缝一侧的切线长度是另一侧的多少倍。更改此值会使接缝变为 G1。</translation>
    </message>
    <message>
        <source>How hard the selected points pull the surface toward them.</source>
        <translation>所选点将曲面拉向自身的力度。</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>The name of the material of the selected quilts, or of all of them. It is blank if they differ.</source>
        <translation>所选面片组（或所有面片组）的材质名称。名称不一致时显示为空。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>面片</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>How patches become triangles. Uniform cuts each into an even grid, and adaptive spends triangles only where the surface bends.</source>
        <translation>面片转为三角形的方式。“均匀”将每个面片划分为均匀的格子，“自适应”只在曲面弯曲处增加三角形。</translation>
    </message>
    <message>
        <source>The number of segments along each side of a patch or a span.</source>
        <translation>面片或跨段每条侧边上的分段数。</translation>
    </message>
    <message>
        <source>The farthest that any point of the surface may be from the triangles.</source>
        <translation>曲面上任意一点与三角形之间允许的最大距离。</translation>
    </message>
    <message>
        <source>Follow the view</source>
        <translation>随视图调整</translation>
    </message>
    <message>
        <source>Draws distant patches more coarsely, and all of them if frames come too slowly. Export always holds the tolerance.</source>
        <translation>以较低精度显示远处的面片；帧率过低时则降低所有面片的精度。导出时始终满足容差。</translation>
    </message>
    <message>
        <source>How the points are computed. All three give the same surface.</source>
        <translation>点的计算方式。三种方法得到的曲面相同。</translation>
    </message>
    <message>
        <source>Exact normals follow the surface. Stored ones came with a file, and are used wherever they still face the right way.</source>
        <translation>“精确”法线由曲面算出。“已存储”法线来自文件，在朝向仍然正确之处使用。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>已存储</translation>
    </message>
    <message>
        <source>Stored UVs came with a file; a quilt without any gets them by parameter, an equal share for each patch. Arc length spreads them evenly.</source>
        <translation>“已存储”的 UV 来自文件；没有 UV 的面片组按参数生成，每个面片所占份额相同。“弧长”使 UV 均匀分布。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Arc length</source>
        <translation>弧长</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Stretches one tile of the texture over each quilt, or over each metre.</source>
        <translation>将一块纹理拉伸铺满每个面片组，或每米铺一块。</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>单块平铺</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>真实尺寸</translation>
    </message>
    <message>
        <source>Keep steady</source>
        <translation>防止扭曲</translation>
    </message>
    <message>
        <source>Which quilts get more triangles wherever a texture would warp, even if they are flat there.</source>
        <translation>哪些面片组要在纹理可能扭曲之处增加三角形，即使该处是平的。</translation>
    </message>
    <message>
        <source>With stored UVs</source>
        <translation>已存储 UV 的</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>How many times as often the texture repeats. A negative number flips it.</source>
        <translation>纹理重复次数的倍数。负数会翻转纹理。</translation>
    </message>
    <message>
        <source>What is added to the coordinate, in tiles.</source>
        <translation>加到坐标上的量，以纹理块为单位。</translation>
    </message>
    <message>
        <source>Scale U</source>
        <translation>U 向缩放</translation>
    </message>
    <message>
        <source>Scale V</source>
        <translation>V 向缩放</translation>
    </message>
    <message>
        <source>Shift U</source>
        <translation>U 向偏移</translation>
    </message>
    <message>
        <source>Shift V</source>
        <translation>V 向偏移</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the coordinates about their origin, before scale and shift.</source>
        <translation>在缩放和偏移之前，使坐标绕其原点旋转。</translation>
    </message>
    <message>
        <source>Moves the surface along its normals, by noise or by a height image.</source>
        <translation>根据噪波或高度图，沿法线移动曲面。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪波</translation>
    </message>
    <message>
        <source>A grey image that is read at the UVs. Black is flat and white is highest.</source>
        <translation>按 UV 采样的灰度图。黑色为平坦，白色为最高。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>The height of white, or the most that noise moves the surface either way.</source>
        <translation>白色对应的高度，或噪波使曲面向任一侧移动的最大距离。</translation>
    </message>
    <message>
        <source>The metres from one hill of noise to the next, or the size of the image in tiles.</source>
        <translation>噪波相邻两峰之间的米数，或以纹理块为单位的图像大小。</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Layers of noise, each twice as fine and half as high as the one before.</source>
        <translation>噪波的层数，每层的精细度是前一层的两倍，高度为其一半。</translation>
    </message>
    <message>
        <source>Each number gives other noise.</source>
        <translation>不同的数值生成不同的噪波。</translation>
    </message>
    <message>
        <source>Texture coordinates</source>
        <translation>纹理坐标</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>no height image is chosen, so nothing is displaced</source>
        <translation>未选择高度图，因此没有置换效果</translation>
    </message>
    <message>
        <source>Repeats the texture this many times as often.</source>
        <translation>将纹理的重复次数乘以此倍数。</translation>
    </message>
    <message>
        <source>Slides the texture by this many tiles.</source>
        <translation>将纹理平移这么多块。</translation>
    </message>
    <message>
        <source>Lays the texture out afresh before the rest is applied.</source>
        <translation>先重新铺设纹理，再应用其余设置。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>One tile over each quilt</source>
        <translation>每个面片组一块</translation>
    </message>
    <message>
        <source>One tile to the metre</source>
        <translation>每米一块</translation>
    </message>
    <message>
        <source>Turns the texture by this many degrees.</source>
        <translation>将纹理旋转此度数。</translation>
    </message>
    <message>
        <source>the object does not use its stored texture coordinates; choose them as its source first</source>
        <translation>对象未使用已存储的纹理坐标；请先将其选为来源</translation>
    </message>
    <message>
        <source>Place Te&amp;xture…</source>
        <translation>放置纹理(&amp;X)…</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Control net</source>
        <translation>控制网</translation>
    </message>
    <message>
        <source>The control points, and the quilts of patches that use them.</source>
        <translation>控制点，以及使用这些点的面片组。</translation>
    </message>
    <message>
        <source>Bézier, B-spline and NURBS surfaces, shaped by their control points.</source>
        <translation>由控制点决定形状的贝塞尔、B 样条和 NURBS 曲面。</translation>
    </message>
    <message>
        <source>Triangles before</source>
        <translation>简化前的三角形</translation>
    </message>
    <message>
        <source>Estimated error, m</source>
        <translation>估计误差（m）</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>The share of the triangles to keep. At 0, the tolerance alone decides.</source>
        <translation>要保留的三角形比例。为 0 时仅由容差决定。</translation>
    </message>
    <message>
        <source>It stops before the surface moves farther than this. 0 sets no limit.</source>
        <translation>在表面的偏移超过此距离之前停止。0 表示不限制。</translation>
    </message>
    <message>
        <source>Keep borders</source>
        <translation>保留边界</translation>
    </message>
    <message>
        <source>Leaves the rims of an open surface as they are.</source>
        <translation>保持开放表面的边缘不变。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Gives any surface fewer triangles.</source>
        <translation>减少任意表面的三角形数量。</translation>
    </message>
    <message>
        <source>The surface to simplify.</source>
        <translation>要简化的表面。</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>并集</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>差集</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>it has no second volume, so it shows the first as it is</source>
        <translation>没有第二个体素体，因此按原样显示第一个</translation>
    </message>
    <message>
        <source>no voxels are left</source>
        <translation>没有剩下任何体素</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Union keeps both volumes, Subtract cuts the second out of the first, and Intersect keeps what they share.</source>
        <translation>“并集”保留两个体素体，“差集”从第一个中减去第二个，“交集”保留两者共有的部分。</translation>
    </message>
    <message>
        <source>Voxel Boolean</source>
        <translation>体素布尔</translation>
    </message>
    <message>
        <source>Joins, cuts or intersects two volumes, and follows them as they move.</source>
        <translation>对两个体素体求并集、差集或交集，并随它们的移动而更新。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>The volume whose grid and palette the result has.</source>
        <translation>结果沿用此体素体的栅格和调色板。</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>The other volume, at any place, angle and voxel size.</source>
        <translation>另一个体素体，位置、角度和体素尺寸不限。</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>锐化</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>Erode</source>
        <translation>腐蚀</translation>
    </message>
    <message>
        <source>Dilate</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>掏空</translation>
    </message>
    <message>
        <source>expected %1 numbers, not %2</source>
        <translation>应为 %1 个数值，而不是 %2 个</translation>
    </message>
    <message>
        <source>Bump size</source>
        <translation>凹凸尺寸</translation>
    </message>
    <message>
        <source>The width of the largest bumps, in voxels.</source>
        <translation>最大凹凸的宽度，以体素为单位。</translation>
    </message>
    <message>
        <source>The layers of bumps. Each is twice as fine and half as strong as the last.</source>
        <translation>凹凸的层数。每层的精细度是前一层的两倍，强度为其一半。</translation>
    </message>
    <message>
        <source>Each number gives other bumps.</source>
        <translation>不同的数值生成不同的凹凸。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤镜</translation>
    </message>
    <message>
        <source>Noise roughens. Blur, Sharpen and Kernel mix each voxel with its neighbours. Erode and Dilate move the surface in and out. Hollow leaves a wall.</source>
        <translation>“噪波”使表面粗糙。“模糊”“锐化”和“卷积核”将每个体素与相邻体素混合。“腐蚀”和“膨胀”使表面内缩和外扩。“掏空”只留下一层外壁。</translation>
    </message>
    <message>
        <source>How far the surface moves, or the wall that is left, in voxels.</source>
        <translation>表面移动的距离，或留下的壁厚，以体素为单位。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>遍数</translation>
    </message>
    <message>
        <source>How many times it is applied.</source>
        <translation>应用多少遍。</translation>
    </message>
    <message>
        <source>The weights of a voxel and its 26 neighbours. X runs fastest, then Y, then Z. They are divided by their sum, unless that is 0.</source>
        <translation>一个体素及其 26 个相邻体素的权重。X 变化最快，其次是 Y，最后是 Z。各权重会除以其总和，除非总和为 0。</translation>
    </message>
    <message>
        <source>the filter leaves no voxels</source>
        <translation>应用滤镜后没有剩下任何体素</translation>
    </message>
    <message>
        <source>Voxel Filter</source>
        <translation>体素滤镜</translation>
    </message>
    <message>
        <source>Roughens, smooths, grows or hollows voxels, and follows them as they change.</source>
        <translation>使体素变粗糙、变平滑、膨胀或将其掏空，并随体素的变化而更新。</translation>
    </message>
    <message>
        <source>The voxels to filter.</source>
        <translation>要应用滤镜的体素。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>松弛</translation>
    </message>
    <message>
        <source>Contoured</source>
        <translation>等值面</translation>
    </message>
    <message>
        <source>As its input</source>
        <translation>与输入相同</translation>
    </message>
    <message>
        <source>Blocks shows each voxel. Relaxed rounds them off, and stays sharp where materials meet. Contoured follows the shapes that made them, edges and all.</source>
        <translation>“方块”显示每个体素。“松弛”将体素变圆滑，并在材质交界处保持锐利。“等值面”贴合生成体素的原始形状，连棱边也一并保留。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How many times each corner moves to the mean of its neighbours.</source>
        <translation>每个角点移到相邻角点平均位置的次数。</translation>
    </message>
    <message>
        <source>Keep volume</source>
        <translation>保持体积</translation>
    </message>
    <message>
        <source>Gives back what relaxing takes away, and holds thin parts. Without it, small shapes shrink and sticks vanish.</source>
        <translation>补回松弛损失的体积，并保住纤薄的部分。关闭后，小的形状会收缩，细杆会消失。</translation>
    </message>
    <message>
        <source>Tension lines</source>
        <translation>张力线</translation>
    </message>
    <message>
        <source>Draws the lines where materials meet, which relaxing pulls taut.</source>
        <translation>显示材质的交界线，松弛会将这些线拉紧。</translation>
    </message>
    <message>
        <source>How far the surface may move to save triangles. 0 keeps them all.</source>
        <translation>为减少三角形而允许表面偏移的距离。0 表示全部保留。</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>体素尺寸</translation>
    </message>
    <message>
        <source>The side of one voxel.</source>
        <translation>单个体素的边长。</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>Tube radius</source>
        <translation>圆管半径</translation>
    </message>
    <message>
        <source>The radius of the tubes that curves become. 0 is one voxel.</source>
        <translation>曲线所转成的圆管的半径。0 表示一个体素。</translation>
    </message>
    <message>
        <source>Sheet thickness</source>
        <translation>薄片厚度</translation>
    </message>
    <message>
        <source>The wall that a surface gets if it encloses nothing. 0 is one and a half voxels.</source>
        <translation>表面未围成任何空间时获得的壁厚。0 表示一个半体素。</translation>
    </message>
    <message>
        <source>Voxelize</source>
        <translation>体素化</translation>
    </message>
    <message>
        <source>Turns any surface into one solid volume, and curves into tubes.</source>
        <translation>将任意表面转为一个实心的体素体，将曲线转为圆管。</translation>
    </message>
    <message>
        <source>The surface or the curves to turn into voxels.</source>
        <translation>要转为体素的表面或曲线。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体素体</translation>
    </message>
    <message>
        <source>The voxels. A script can give a list of [x, y, z, material].</source>
        <translation>体素数据。脚本可提供由 [x, y, z, 材质] 组成的列表。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>The colour, stiffness and images of each material. A script can give {&quot;materials&quot;: [&quot;#80c0ff&quot;, ...]}.</source>
        <translation>每种材质的颜色、刚度和贴图。脚本可提供 {&quot;materials&quot;: [&quot;#80c0ff&quot;, ...]}。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>A volume to paint and sculpt, shown as blocks or as a smooth surface.</source>
        <translation>可涂绘和雕刻的体素体，显示为方块或平滑表面。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>How far the wave swings a control point to either side.</source>
        <translation>波动使控制点向两侧摆动的距离。</translation>
    </message>
    <message>
        <source>From one crest to the next. It should span four control points or more.</source>
        <translation>相邻两个波峰之间的距离。应至少跨越四个控制点。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The seconds after which the movement repeats.</source>
        <translation>运动每隔多少秒重复一次。</translation>
    </message>
    <message>
        <source>Travels along</source>
        <translation>传播方向</translation>
    </message>
    <message>
        <source>The object&apos;s axis that the crests move along.</source>
        <translation>波峰沿对象的哪个轴移动。</translation>
    </message>
    <message>
        <source>Swings along</source>
        <translation>摆动方向</translation>
    </message>
    <message>
        <source>The object&apos;s axis that the control points move along.</source>
        <translation>控制点沿对象的哪个轴移动。</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>锚定</translation>
    </message>
    <message>
        <source>Holds still the side that the wave starts from, or the rim of rings.</source>
        <translation>固定波动起始的一侧，或环形波的外缘。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Moves the control points over time, as wind does a flag or a stone a pond.</source>
        <translation>使控制点随时间移动，如同风吹旗帜或石落池塘。</translation>
    </message>
    <message>
        <source>Travelling</source>
        <translation>行波</translation>
    </message>
    <message>
        <source>there is no control point %1</source>
        <translation>控制点 %1 不存在</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”</source>
        <translation>“%1”没有参数“%2”</translation>
    </message>
    <message>
        <source>“%1” has %2 elements, so none is numbered %3</source>
        <translation>“%1”有 %2 个元素，没有编号为 %3 的元素</translation>
    </message>
    <message>
        <source>“%1” of “%2” is animated; change its “keyframes” instead</source>
        <translation>“%2”的“%1”带有动画；请改为修改其“keyframes”</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>“%1” has no input “%2”</source>
        <translation>“%1”没有输入“%2”</translation>
    </message>
    <message>
        <source>“%1” is not a curve, so it cannot be followed</source>
        <translation>“%1”不是曲线，因此无法跟随</translation>
    </message>
    <message>
        <source>an object of an unknown kind cannot take keyframes</source>
        <translation>未知类型的对象不能设置关键帧</translation>
    </message>
    <message>
        <source>a keyframe must lie from frame 0 to %1</source>
        <translation>关键帧必须位于第 0 帧到第 %1 帧之间</translation>
    </message>
    <message>
        <source>“%1” cannot take keyframes: only a whole number, vector or colour can, or a control point</source>
        <translation>“%1”不能设置关键帧：只有完整的数值、向量、颜色或控制点才可以</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Whether it is drawn and exported. A hidden object still feeds others.</source>
        <translation>是否显示和导出。隐藏的对象仍可作为其他对象的输入。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Keeps it from being picked in the viewport, changed or deleted.</source>
        <translation>防止在视口中被选中，也防止被更改或删除。</translation>
    </message>
    <message>
        <source>Where its origin lies, in its parent&apos;s space.</source>
        <translation>其原点在父级空间中的位置。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns about X, then Y, then Z.</source>
        <translation>依次绕 X、Y、Z 轴旋转。</translation>
    </message>
    <message>
        <source>Stretches it along its own axes. A negative factor mirrors it.</source>
        <translation>沿自身各轴拉伸。系数为负时产生镜像。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Red, green and blue from 0 to 1. Tints the texture, and any materials and vertex colours that came with the geometry.</source>
        <translation>红、绿、蓝取值为 0 到 1。会为纹理以及几何体自带的材质和顶点颜色染色。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>An image laid over the surface by its UVs. It is linked, not copied.</source>
        <translation>按 UV 贴到表面上的图像。采用链接方式，不会复制。</translation>
    </message>
    <message>
        <source>How many metres a second it travels along the curve that it follows.</source>
        <translation>沿所跟随的曲线每秒移动的米数。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>How far along the curve it is at time 0. For timing of your own, give this keyframes and set the speed to 0.</source>
        <translation>时间为 0 时沿曲线已行进的距离。若要自行控制节奏，请为此值设置关键帧，并将速度设为 0。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>到达终点后</translation>
    </message>
    <message>
        <source>What it does when it reaches the end of the curve.</source>
        <translation>到达曲线终点后的行为。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>原路返回</translation>
    </message>
    <message>
        <source>Face ahead</source>
        <translation>朝向前方</translation>
    </message>
    <message>
        <source>Turns its Z axis along the curve, and keeps its Y axis upward.</source>
        <translation>使其 Z 轴沿曲线方向，并保持 Y 轴朝上。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>A curve to travel along at constant speed. The object&apos;s transform is then measured from its place on the curve.</source>
        <translation>对象沿此曲线匀速移动。此时对象的变换以它在曲线上的位置为基准。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, not “%3”</source>
        <translation>“%1”必须是 %2 之一，不能是“%3”</translation>
    </message>
    <message>
        <source>“%1” takes a value of type %2</source>
        <translation>“%1”需要 %2 类型的值</translation>
    </message>
    <message>
        <source>control point %1 of “%2” has keyframes, so it must stay</source>
        <translation>“%2”的控制点 %1 带有关键帧，因此必须保留</translation>
    </message>
    <message>
        <source>“frame_rate” must be from 1 to 1000</source>
        <translation>“frame_rate”必须在 1 到 1000 之间</translation>
    </message>
    <message>
        <source>the last frame must come after the first, within 0 to %1</source>
        <translation>结束帧必须在起始帧之后，且都在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>“%1” would depend on itself</source>
        <translation>“%1”将会依赖于自身</translation>
    </message>
    <message>
        <source>“%1” is in a chain of more than %2 parents and inputs</source>
        <translation>“%1”所在的父级与输入链超过 %2 层</translation>
    </message>
    <message>
        <source>“%1” refers to object %2, which does not exist</source>
        <translation>“%1”引用的对象 %2 不存在</translation>
    </message>
    <message>
        <source>a scene holds at most %1 objects</source>
        <translation>一个场景最多容纳 %1 个对象</translation>
    </message>
    <message>
        <source>the id of “%1” is 0, or is used twice</source>
        <translation>“%1”的 id 为 0，或与其他对象重复</translation>
    </message>
    <message>
        <source>the name “%1” is used twice</source>
        <translation>名称“%1”重复</translation>
    </message>
    <message>
        <source>there is no object %1</source>
        <translation>对象 %1 不存在</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Make Sculptable</source>
        <translation>转为可雕刻</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>the clipboard holds no objects</source>
        <translation>剪贴板中没有对象</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Cr&amp;acks</source>
        <translation>裂纹(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Draw Cracks</source>
        <translation>绘制裂纹(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Finish the Crack</source>
        <translation>完成裂纹(&amp;F)</translation>
    </message>
    <message>
        <source>Delete the &amp;Node</source>
        <translation>删除节点(&amp;N)</translation>
    </message>
    <message>
        <source>Place &amp;Goals</source>
        <translation>放置目标点(&amp;G)</translation>
    </message>
    <message>
        <source>Place &amp;Starts</source>
        <translation>放置起点(&amp;S)</translation>
    </message>
    <message>
        <source>Place &amp;Obstacles</source>
        <translation>放置障碍(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Paint the Start Region</source>
        <translation>涂绘起点区域(&amp;P)</translation>
    </message>
    <message>
        <source>Paint O&amp;bstacles</source>
        <translation>涂绘障碍(&amp;B)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>&amp;Clear All of This Sort</source>
        <translation>清除所有同类标记(&amp;C)</translation>
    </message>
    <message>
        <source>Show the Field</source>
        <translation>显示距离场</translation>
    </message>
    <message>
        <source>Show the Fie&amp;ld</source>
        <translation>显示距离场(&amp;L)</translation>
    </message>
    <message>
        <source>Cra&amp;wl</source>
        <translation>爬行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Direct a Crawl</source>
        <translation>引导爬行(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Finish Directing</source>
        <translation>完成引导(&amp;F)</translation>
    </message>
    <message>
        <source>Delete the &amp;Mark Under the Pointer</source>
        <translation>删除指针下的标记(&amp;M)</translation>
    </message>
    <message>
        <source>Sm&amp;aller Brush</source>
        <translation>缩小笔刷(&amp;A)</translation>
    </message>
    <message>
        <source>La&amp;rger Brush</source>
        <translation>增大笔刷(&amp;R)</translation>
    </message>
    <message>
        <source>Control points are selected. Deselect them to remove the object.</source>
        <translation>当前选中了控制点。要删除对象，请先取消选择这些点。</translation>
    </message>
    <message>
        <source>It is locked. L unlocks it.</source>
        <translation>对象已锁定。按 L 可解锁。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;eselect</source>
        <translation>取消选择(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>全部显示(&amp;S)</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock</source>
        <translation>锁定或解锁(&amp;K)</translation>
    </message>
    <message>
        <source>E&amp;valuate Again</source>
        <translation>重新计算(&amp;V)</translation>
    </message>
    <message>
        <source>Pause Evaluati&amp;on</source>
        <translation>暂停计算(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Collect Linked Files</source>
        <translation>收集链接文件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Se&amp;lection…</source>
        <translation>导出所选内容(&amp;L)…</translation>
    </message>
    <message>
        <source>Export Seq&amp;uence…</source>
        <translation>导出序列(&amp;U)…</translation>
    </message>
    <message>
        <source>select an object that gives %1 first</source>
        <translation>请先选择一个能提供%1的对象</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>The caps were not patches. Patch › Cap adds ones that are.</source>
        <translation>原有封盖不是面片。可用“面片 › 封盖”添加由面片构成的封盖。</translation>
    </message>
    <message>
        <source>Make Editable Patches</source>
        <translation>转为可编辑面片</translation>
    </message>
    <message>
        <source>Make &amp;Editable Patches</source>
        <translation>转为可编辑面片(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Bake</source>
        <translation>烘焙(&amp;B)</translation>
    </message>
    <message>
        <source>Bake to &amp;Separate Objects</source>
        <translation>烘焙为独立对象(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>涂绘(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>笔刷(&amp;B)</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>长方体(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Extrude Face</source>
        <translation>挤出面(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Flood Fill</source>
        <translation>连通填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Fl&amp;atten</source>
        <translation>压平(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Noise</source>
        <translation>噪波(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pick a Material</source>
        <translation>拾取材质(&amp;P)</translation>
    </message>
    <message>
        <source>Sele&amp;ct by Box</source>
        <translation>框选(&amp;C)</translation>
    </message>
    <message>
        <source>Select by &amp;Material</source>
        <translation>按材质选择(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球体(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>立方体(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>圆柱(&amp;Y)</translation>
    </message>
    <message>
        <source>S&amp;maller</source>
        <translation>缩小(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>增大(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;Face Ends at Another Material</source>
        <translation>面止于其他材质(&amp;F)</translation>
    </message>
    <message>
        <source>Mirror along %1</source>
        <translation>沿 %1 轴镜像</translation>
    </message>
    <message>
        <source>&amp;Slice View</source>
        <translation>切片视图(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Layer</source>
        <translation>下一层(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Layer</source>
        <translation>上一层(&amp;P)</translation>
    </message>
    <message>
        <source>Show the Layer &amp;Alone</source>
        <translation>仅显示当前层(&amp;A)</translation>
    </message>
    <message>
        <source>Slice across %1</source>
        <translation>垂直于 %1 轴切片</translation>
    </message>
    <message>
        <source>Select some voxels first.</source>
        <translation>请先选择一些体素。</translation>
    </message>
    <message>
        <source>Select &amp;All Voxels</source>
        <translation>全选体素(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;eselect Voxels</source>
        <translation>取消选择体素(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Cu&amp;t Voxels</source>
        <translation>剪切体素(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Voxels</source>
        <translation>复制体素(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Voxels</source>
        <translation>粘贴体素(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate Voxels</source>
        <translation>创建体素副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete Voxels</source>
        <translation>删除体素(&amp;D)</translation>
    </message>
    <message>
        <source>Pai&amp;nt the Selection</source>
        <translation>涂绘所选内容(&amp;N)</translation>
    </message>
    <message>
        <source>V&amp;oxels</source>
        <translation>体素(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Sculpt Voxels</source>
        <translation>雕刻体素(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New Empty Volume</source>
        <translation>新建空体素体(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Make Sculptable</source>
        <translation>转为可雕刻(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;lice</source>
        <translation>切片(&amp;L)</translation>
    </message>
    <message>
        <source>Sele&amp;ction</source>
        <translation>选择(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>滤镜(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;First Frame</source>
        <translation>起始帧(&amp;F)</translation>
    </message>
    <message>
        <source>L&amp;ast Frame</source>
        <translation>结束帧(&amp;A)</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>上一帧(&amp;B)</translation>
    </message>
    <message>
        <source>Frame F&amp;orward</source>
        <translation>下一帧(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;revious Keyframe</source>
        <translation>上一个关键帧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Keyframe</source>
        <translation>下一个关键帧(&amp;N)</translation>
    </message>
    <message>
        <source>Set Keyframe</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Set &amp;Keyframe</source>
        <translation>设置关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Re&amp;move Keyframe</source>
        <translation>移除关键帧(&amp;M)</translation>
    </message>
    <message>
        <source>Remove Keyframe</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>&amp;Clear Animation</source>
        <translation>清除动画(&amp;C)</translation>
    </message>
    <message>
        <source>Clear Animation</source>
        <translation>清除动画</translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation>时间(&amp;I)</translation>
    </message>
    <message>
        <source>Fl&amp;y the Camera Along the Curve</source>
        <translation>摄像机沿曲线飞行(&amp;Y)</translation>
    </message>
    <message>
        <source>Discard Curve</source>
        <translation>放弃曲线</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>缩放(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;en: Draw a Curve</source>
        <translation>钢笔：绘制曲线(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Grab the Selection</source>
        <translation>抓取所选内容(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Finish the Curve</source>
        <translation>完成曲线(&amp;F)</translation>
    </message>
    <message>
        <source>Edit Control &amp;Points</source>
        <translation>编辑控制点(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;oft Selection</source>
        <translation>软选择(&amp;O)</translation>
    </message>
    <message>
        <source>M&amp;irror Editing</source>
        <translation>镜像编辑(&amp;I)</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>吸附到栅格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透视图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>顶视图(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>前视图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>侧视图(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>底视图(&amp;B)</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>后视图(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左视图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Orthographic or Perspective</source>
        <translation>正交或透视(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Wide Angle</source>
        <translation>广角(&amp;W)</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>向左环绕</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>向右环绕</translation>
    </message>
    <message>
        <source>Orbit Up</source>
        <translation>向上环绕</translation>
    </message>
    <message>
        <source>Orbit Down</source>
        <translation>向下环绕</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关闭(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;%1 Frames a Second</source>
        <translation>每秒 &amp;%1 帧</translation>
    </message>
    <message>
        <source>Snap step %1</source>
        <translation>吸附步长 %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>框显所选内容(&amp;S)</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>框显全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>摄像机(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;haded</source>
        <translation>着色(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Textured</source>
        <translation>纹理(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>Shaded with W&amp;ire</source>
        <translation>着色加线框(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Zebra</source>
        <translation>斑马纹(&amp;Z)</translation>
    </message>
    <message>
        <source>Target Frame &amp;Rate</source>
        <translation>目标帧率(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Four Views</source>
        <translation>四视图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>栅格(&amp;G)</translation>
    </message>
    <message>
        <source>Ha&amp;lve the Grid Step</source>
        <translation>栅格步长减半(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Double the Grid Step</source>
        <translation>栅格步长加倍(&amp;D)</translation>
    </message>
    <message>
        <source>Delete Node</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Click a node first.</source>
        <translation>请先单击一个节点。</translation>
    </message>
    <message>
        <source>Add Cracks</source>
        <translation>添加裂纹</translation>
    </message>
    <message>
        <source>Turn Cracks</source>
        <translation>旋转裂纹</translation>
    </message>
    <message>
        <source>Click the object to crack</source>
        <translation>单击要产生裂纹的对象</translation>
    </message>
    <message>
        <source>Drag: draw   Click: add a node   Drag a node: move it   Ctrl+drag it: branch   Shift+click: join</source>
        <translation>拖动：绘制   单击：添加节点   拖动节点：移动   Ctrl+拖动节点：分叉   Shift+单击：连接</translation>
    </message>
    <message>
        <source>Crack pattern</source>
        <translation>裂纹图案</translation>
    </message>
    <message>
        <source>Drag: draw. Click: add a node, or split a crack. Drag a node: move it, or drop it on another.
Ctrl+drag a node: branch. Shift+click: join. Delete: remove the node.
Ctrl+wheel: zoom. Right-drag: pan. F: fit.</source>
        <translation>拖动：绘制。单击：添加节点或拆分裂纹。拖动节点：移动，或放到另一节点上。
Ctrl+拖动节点：分叉。Shift+单击：连接。Delete：删除节点。
Ctrl+滚轮：缩放。右键拖动：平移。F：适应窗口。</translation>
    </message>
    <message>
        <source>Drag or click to draw a crack</source>
        <translation>拖动或单击以绘制裂纹</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>设置宽度</translation>
    </message>
    <message>
        <source>Set Depth</source>
        <translation>设置深度</translation>
    </message>
    <message>
        <source>Generate Cracks</source>
        <translation>生成裂纹</translation>
    </message>
    <message>
        <source>Crack patterns (*.%1)</source>
        <translation>裂纹图案 (*.%1)</translation>
    </message>
    <message>
        <source>Load Pattern</source>
        <translation>加载图案</translation>
    </message>
    <message>
        <source>Save Pattern</source>
        <translation>保存图案</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Generate &amp;Branching Cracks</source>
        <translation>生成分叉裂纹(&amp;B)</translation>
    </message>
    <message>
        <source>Generate &amp;Impact Cracks</source>
        <translation>生成撞击裂纹(&amp;I)</translation>
    </message>
    <message>
        <source>Generate &amp;Mud Cracks</source>
        <translation>生成泥裂纹(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Clear the Pattern</source>
        <translation>清除图案(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Load a Pattern…</source>
        <translation>加载图案(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save the Pattern…</source>
        <translation>保存图案(&amp;S)…</translation>
    </message>
    <message>
        <source>Join Nodes</source>
        <translation>连接节点</translation>
    </message>
    <message>
        <source>Split Crack</source>
        <translation>拆分裂纹</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Move Anchor</source>
        <translation>移动锚点</translation>
    </message>
    <message>
        <source>Move Node</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Draw Crack</source>
        <translation>绘制裂纹</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Of the crack at this node, from rim to rim.</source>
        <translation>裂纹在此节点处的宽度，即两侧槽沿之间的距离。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Of the crack at this node.</source>
        <translation>裂纹在此节点处的深度。</translation>
    </message>
    <message>
        <source>Of the crack that leads to this node.</source>
        <translation>通向此节点的那段裂纹的长度。</translation>
    </message>
    <message>
        <source>Of the crack that leads to this node, counter-clockwise from the right.</source>
        <translation>通向此节点的那段裂纹的方向，从正右方起按逆时针计。</translation>
    </message>
    <message>
        <source>Draw on Model</source>
        <translation>在模型上绘制</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>How far that crack turns from the one before it.</source>
        <translation>该段裂纹相对于前一段转过的角度。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动%1</translation>
    </message>
    <message>
        <source>Resize Obstacle</source>
        <translation>调整障碍大小</translation>
    </message>
    <message>
        <source>Erase Region</source>
        <translation>擦除区域</translation>
    </message>
    <message>
        <source>Paint Region</source>
        <translation>涂绘区域</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Point at a goal, a start or an obstacle first.</source>
        <translation>请先将指针移到目标点、起点或障碍上。</translation>
    </message>
    <message>
        <source>Click the object to crawl on</source>
        <translation>单击要在其上爬行的对象</translation>
    </message>
    <message>
        <source>Drag: paint   Ctrl+drag: erase   [ ]: brush size</source>
        <translation>拖动：涂绘   Ctrl+拖动：擦除   [ ]：笔刷大小</translation>
    </message>
    <message>
        <source>Click: place   Drag a mark: move it   Drag a ring: resize   Ctrl+click: delete</source>
        <translation>单击：放置   拖动标记：移动   拖动圆圈：调整大小   Ctrl+单击：删除</translation>
    </message>
    <message>
        <source>Add Crawl</source>
        <translation>添加爬行</translation>
    </message>
    <message>
        <source>even</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Weight at X %1, Y %2, Z %3</source>
        <translation>X %1、Y %2、Z %3 处的权重</translation>
    </message>
    <message>
        <source>That is not a number, or arithmetic that gives one.</source>
        <translation>这不是数值，也不是能算出数值的算式。</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The scene could not be shown</source>
        <translation>无法显示场景</translation>
    </message>
    <message>
        <source>Evaluating %1</source>
        <translation>正在计算 %1</translation>
    </message>
    <message>
        <source>Preparing the view</source>
        <translation>正在准备视图</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>two fingers</source>
        <translation>双指滑动</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>right-drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>middle-drag</source>
        <translation>中键拖动</translation>
    </message>
    <message>
        <source>%1: orbit   %2: pan   %3: zoom</source>
        <translation>%1：环绕   %2：平移   %3：缩放</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左视图</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底视图</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后视图</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交视图</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视图</translation>
    </message>
    <message>
        <source>%1  ·  grid %2</source>
        <translation>%1  ·  栅格 %2</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>click, or drag a box</source>
        <translation>单击或框选</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加选</translation>
    </message>
    <message>
        <source>Shift+click, Shift+box</source>
        <translation>Shift+单击，Shift+框选</translation>
    </message>
    <message>
        <source>Take out of the selection</source>
        <translation>减选</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+box</source>
        <translation>Shift+单击，Ctrl+框选</translation>
    </message>
    <message>
        <source>During a drag</source>
        <translation>拖动过程中</translation>
    </message>
    <message>
        <source>Keep to an axis</source>
        <translation>约束到轴</translation>
    </message>
    <message>
        <source>X, Y, Z</source>
        <translation>X、Y、Z</translation>
    </message>
    <message>
        <source>Keep to a plane</source>
        <translation>约束到平面</translation>
    </message>
    <message>
        <source>Shift+X, Shift+Y, Shift+Z</source>
        <translation>Shift+X、Shift+Y、Shift+Z</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>临时切换吸附</translation>
    </message>
    <message>
        <source>hold Ctrl</source>
        <translation>按住 Ctrl</translation>
    </message>
    <message>
        <source>Exact amount</source>
        <translation>精确数值</translation>
    </message>
    <message>
        <source>type it; Space starts the next axis</source>
        <translation>直接输入；按 Space 转到下一个轴</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Esc, right-click</source>
        <translation>Esc，右键单击</translation>
    </message>
    <message>
        <source>Soft selection&apos;s radius</source>
        <translation>软选择半径</translation>
    </message>
    <message>
        <source>With the pen</source>
        <translation>使用钢笔时</translation>
    </message>
    <message>
        <source>Add a corner, or a smooth point</source>
        <translation>添加角点或平滑点</translation>
    </message>
    <message>
        <source>click, or drag</source>
        <translation>单击或拖动</translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation>插入点</translation>
    </message>
    <message>
        <source>click the curve</source>
        <translation>单击曲线</translation>
    </message>
    <message>
        <source>Draw on from an end</source>
        <translation>从一端继续绘制</translation>
    </message>
    <message>
        <source>click that end</source>
        <translation>单击该端点</translation>
    </message>
    <message>
        <source>Close the curve</source>
        <translation>闭合曲线</translation>
    </message>
    <message>
        <source>click its other end</source>
        <translation>单击另一端</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Select an object to see its settings.</source>
        <translation>选择一个对象以查看其设置。</translation>
    </message>
    <message>
        <source>Keyframe of %1</source>
        <translation>%1的关键帧</translation>
    </message>
    <message>
        <source>Animate it: set a keyframe at this frame</source>
        <translation>添加动画：在当前帧设置关键帧</translation>
    </message>
    <message>
        <source>It is animated. A change, or a click here, sets a keyframe</source>
        <translation>已有动画。更改数值或单击此处即可设置关键帧</translation>
    </message>
    <message>
        <source>Remove the keyframe at this frame</source>
        <translation>移除当前帧的关键帧</translation>
    </message>
    <message>
        <source>Remove Keyframe of %1</source>
        <translation>移除%1的关键帧</translation>
    </message>
    <message>
        <source>Set Keyframe of %1</source>
        <translation>设置%1的关键帧</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>缺失：%1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Find Missing Files</source>
        <translation>查找缺失的文件</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>范围为 %1 到 %2。</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>命令行中的名称：%1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1（已锁定）</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>The object that it moves with.</source>
        <translation>它随该对象一起移动。</translation>
    </message>
    <message>
        <source>Set Parent</source>
        <translation>设置父级</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Detail finer than a voxel. The textured view projects it along the three axes.</source>
        <translation>比体素更精细的细节。纹理视图会沿三个轴将其投射到表面上。</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What exported files call the material.</source>
        <translation>该材质在导出文件中的名称。</translation>
    </message>
    <message>
        <source>It also tints the colour image.</source>
        <translation>同时会为颜色图染色。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>In a relaxed surface: at 0 it blends into other materials, at 1 its boundaries are sharp, and at 2 it stays in blocks.</source>
        <translation>在松弛表面中：为 0 时与其他材质融合，为 1 时边界锐利，为 2 时保持方块状。</translation>
    </message>
    <message>
        <source>Colour image</source>
        <translation>颜色图</translation>
    </message>
    <message>
        <source>Its colours.</source>
        <translation>材质的颜色。</translation>
    </message>
    <message>
        <source>Normal image</source>
        <translation>法线图</translation>
    </message>
    <message>
        <source>Its bumps, with green pointing up.</source>
        <translation>材质的凹凸，绿色分量朝上。</translation>
    </message>
    <message>
        <source>Its relief, with white on the surface.</source>
        <translation>材质的起伏，白色与表面齐平。</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>平铺尺寸</translation>
    </message>
    <message>
        <source>The width that the images span.</source>
        <translation>贴图所覆盖的宽度。</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>How deep the black of the height image looks.</source>
        <translation>高度图中的黑色看起来有多深。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Selected points</source>
        <translation>所选点</translation>
    </message>
    <message>
        <source>The middle of the selected control points, in the world.</source>
        <translation>所选控制点的中心在世界空间中的位置。</translation>
    </message>
    <message>
        <source>Place Points</source>
        <translation>放置点</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 个点</translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation>软选择半径</translation>
    </message>
    <message>
        <source>Points this near to the selected ones follow them in part. The wheel changes it during a drag.</source>
        <translation>与所选点的距离在此范围内的点会部分跟随移动。拖动时可用滚轮调整。</translation>
    </message>
    <message>
        <source>Mirror across</source>
        <translation>镜像轴</translation>
    </message>
    <message>
        <source>A point&apos;s twin on the other side of the object&apos;s origin, along this axis, moves as its mirror image.</source>
        <translation>沿此轴位于对象原点另一侧的对称点会随之作镜像移动。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Formwright</source>
        <translation>Formwright</translation>
    </message>
    <message>
        <source>Procedural geometry that follows your hand</source>
        <translation>得心应手的程序化几何建模</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>Kettle</source>
        <translation>水壶</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>垂布</translation>
    </message>
    <message>
        <source>Still Life</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>Pottery</source>
        <translation>陶器</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工坊</translation>
    </message>
    <message>
        <source>Archway</source>
        <translation>拱门</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔楼</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>巨石</translation>
    </message>
    <message>
        <source>Carving</source>
        <translation>雕刻品</translation>
    </message>
    <message>
        <source>Drying Mud</source>
        <translation>干裂的泥地</translation>
    </message>
    <message>
        <source> %1   in %2</source>
        <translation> %1   位于 %2</translation>
    </message>
    <message>
        <source>Nothing yet. Open a project, an OBJ, voxels, patches or a map, or drop one on this window.</source>
        <translation>暂无内容。请打开项目、OBJ、体素、面片或地图文件，或将文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>Evaluation is paused, so the view may be out of date.</source>
        <translation>计算已暂停，视图可能不是最新的。</translation>
    </message>
    <message>
        <source>Cancelled, so the view is out of date. F5 evaluates again.</source>
        <translation>已取消，视图不是最新状态。按 F5 重新计算。</translation>
    </message>
    <message>
        <source>%L1 triangles  ·  %2 ms</source>
        <translation>%L1 个三角形  ·  %2 ms</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to scrub. Drag a keyframe to move it, or right-click it for more.</source>
        <translation>拖动以浏览各帧。拖动关键帧可移动它，右键单击可查看更多操作。</translation>
    </message>
    <message>
        <source>Delete Keyframes</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Move Keyframes</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>线性(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>保持(&amp;H)</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>设置缓动</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Set Timeline</source>
        <translation>设置时间轴</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>The viewport needs OpenGL 3.3, which this display does not offer.
You can still change settings, save and export.</source>
        <translation>视口需要 OpenGL 3.3，但当前显示环境不支持。
仍可更改设置、保存和导出。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The colours of the window and the viewport.</source>
        <translation>窗口和视口的配色。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>It changes when Formwright is next started. German and Chinese are machine translations, which no native speaker has reviewed.</source>
        <translation>下次启动 Formwright 时生效。德语和中文为机器翻译，未经母语者审校。</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Which buttons move the camera.</source>
        <translation>用哪些按键移动相机。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>触控板</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>自动保存</translation>
    </message>
    <message>
        <source>The seconds between copies of unsaved work. 0 makes none.</source>
        <translation>每隔多少秒备份一次未保存的工作。0 表示不备份。</translation>
    </message>
    <message>
        <source>Undo memory</source>
        <translation>撤销内存</translation>
    </message>
    <message>
        <source>In MiB. Beyond about so much, the oldest steps are forgotten.</source>
        <translation>单位为 MiB。大约超过此值后，最早的步骤会被丢弃。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>The most that work at once. 0 uses every core.</source>
        <translation>同时工作的线程数上限。0 表示使用所有核心。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Take It Over</source>
        <translation>改用于此命令</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Usual Keys</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”.</source>
        <translation>%1 已用于“%2”。</translation>
    </message>
    <message>
        <source>That is not one key, with or without Ctrl, Shift and Alt.</source>
        <translation>快捷键必须是单个按键，可搭配 Ctrl、Shift 和 Alt。</translation>
    </message>
    <message>
        <source>%1 opens a menu.</source>
        <translation>%1 用于打开菜单。</translation>
    </message>
    <message>
        <source>It is hidden. The eye in the outliner shows it.</source>
        <translation>对象已隐藏。单击大纲中的眼睛图标可显示它。</translation>
    </message>
    <message>
        <source>To sculpt this, use Voxels › Make Sculptable first.</source>
        <translation>要雕刻此对象，请先使用“体素 › 转为可雕刻”。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Drag on the ground: start a volume   Click a volume: sculpt it</source>
        <translation>在地面上拖动：新建体素体   单击体素体：雕刻</translation>
    </message>
    <message>
        <source>Drag: a box   Shift: erase   Ctrl+click: pick a material</source>
        <translation>拖动：绘制长方体   Shift：擦除   Ctrl+单击：拾取材质</translation>
    </message>
    <message>
        <source>Drag: a line   Shift: erase   [ ]: size</source>
        <translation>拖动：绘制直线   Shift：擦除   [ ]：大小</translation>
    </message>
    <message>
        <source>Click: one layer   Drag: pull the face out or push it in</source>
        <translation>单击：一层   拖动：将面拉出或推入</translation>
    </message>
    <message>
        <source>Click in a hollow: fill it to that level</source>
        <translation>单击凹处：填充到该高度</translation>
    </message>
    <message>
        <source>Click: all joined voxels of that material</source>
        <translation>单击：该材质所有相连的体素</translation>
    </message>
    <message>
        <source>Click: take that voxel&apos;s material</source>
        <translation>单击：拾取该体素的材质</translation>
    </message>
    <message>
        <source>Drag: select   Shift: add   Ctrl: take out   Drag the selection: move it</source>
        <translation>拖动：选择   Shift：加选   Ctrl：减选   拖动所选内容：移动</translation>
    </message>
    <message>
        <source>Click: select a material   Shift: add   Ctrl: take out   Drag the selection: move it</source>
        <translation>单击：选择一种材质   Shift：加选   Ctrl：减选   拖动所选内容：移动</translation>
    </message>
    <message>
        <source>Drag: draw   Shift: erase   Ctrl+click: pick a material   [ ]: size</source>
        <translation>拖动：绘制   Shift：擦除   Ctrl+单击：拾取材质   [ ]：大小</translation>
    </message>
    <message>
        <source>Drag over the surface   [ ]: size</source>
        <translation>在表面上拖动   [ ]：大小</translation>
    </message>
    <message>
        <source>Wheel: depth   Esc: cancel</source>
        <translation>滚轮：深度   Esc：取消</translation>
    </message>
    <message>
        <source>Move Voxels</source>
        <translation>移动体素</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Ctrl: copy   X, Y, Z: along one axis   Esc: cancel</source>
        <translation>Ctrl：复制   X、Y、Z：沿单个轴   Esc：取消</translation>
    </message>
    <message>
        <source>Selected voxels: %L1</source>
        <translation>所选体素：%L1</translation>
    </message>
    <message>
        <source>Wheel: height   Esc: cancel</source>
        <translation>滚轮：高度   Esc：取消</translation>
    </message>
    <message>
        <source>Ctrl: end in the air   Esc: cancel</source>
        <translation>Ctrl：终点悬空   Esc：取消</translation>
    </message>
    <message>
        <source>Paint Face</source>
        <translation>涂绘面</translation>
    </message>
    <message>
        <source>Extrude Face</source>
        <translation>挤出面</translation>
    </message>
    <message>
        <source>Drag: pull the face out or push it in   Esc: cancel</source>
        <translation>拖动：将面拉出或推入   Esc：取消</translation>
    </message>
    <message>
        <source>Add Empty Volume</source>
        <translation>添加空体素体</translation>
    </message>
    <message>
        <source>Delete Voxels</source>
        <translation>删除体素</translation>
    </message>
    <message>
        <source>Paint Voxels</source>
        <translation>涂绘体素</translation>
    </message>
    <message>
        <source>Duplicate Voxels</source>
        <translation>创建体素副本</translation>
    </message>
    <message>
        <source>Paste Voxels</source>
        <translation>粘贴体素</translation>
    </message>
    <message>
        <source>the clipboard holds no voxels</source>
        <translation>剪贴板中没有体素</translation>
    </message>
    <message>
        <source>Add Voxels</source>
        <translation>添加体素</translation>
    </message>
    <message>
        <source>Erase Voxels</source>
        <translation>擦除体素</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>压平</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>粗糙化</translation>
    </message>
    <message>
        <source>Shift: add to the selection   Ctrl: take out of it   Esc: cancel</source>
        <translation>Shift：加选   Ctrl：减选   Esc：取消</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>绕 %2 轴 %1</translation>
    </message>
    <message>
        <source>Drag a point: move it   Drag elsewhere: box select   Shift+click: add   Tab: whole objects</source>
        <translation>拖动点：移动   在别处拖动：框选   Shift+单击：加选   Tab：整个对象</translation>
    </message>
    <message>
        <source>Click: select   Shift+click: add   W, E, R: move, rotate, scale</source>
        <translation>单击：选择   Shift+单击：加选   W、E、R：移动、旋转、缩放</translation>
    </message>
    <message>
        <source>%1   Tab: control points</source>
        <translation>%1   Tab：控制点</translation>
    </message>
    <message>
        <source>%1   Double-click: edit its input</source>
        <translation>%1   双击：编辑其输入</translation>
    </message>
    <message>
        <source>Drag the dot: move it over the surface   Drag its ring: change its reach</source>
        <translation>拖动圆点：沿表面移动   拖动圆圈：调整影响范围</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Start Curve</source>
        <translation>开始绘制曲线</translation>
    </message>
    <message>
        <source>Drag: pull out handles   Release: set the point   Esc: cancel</source>
        <translation>拖动：拉出控制柄   松开：确定该点   Esc：取消</translation>
    </message>
    <message>
        <source>Close Curve</source>
        <translation>闭合曲线</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>插入点</translation>
    </message>
    <message>
        <source>It is a NURBS curve now, so that its shape could stay.</source>
        <translation>为保持形状不变，已转为 NURBS 曲线。</translation>
    </message>
    <message>
        <source>It is a Bézier curve now, so that its shape could stay.</source>
        <translation>为保持形状不变，已转为贝塞尔曲线。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Click: corner   Drag: smooth point   Click the other end: close   Del: take back   Enter: finish</source>
        <translation>单击：角点   拖动：平滑点   单击另一端：闭合   Del：撤回   Enter：完成</translation>
    </message>
    <message>
        <source>Click or drag: start a curve   Click an end: draw on   Click the curve: insert   Enter: finish</source>
        <translation>单击或拖动：开始绘制曲线   单击端点：继续绘制   单击曲线：插入   Enter：完成</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>旋转点</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>缩放点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>X, Y, Z: axis   Shift+X, Y, Z: plane   Ctrl: %1   Type a value   Enter: accept   Esc: cancel</source>
        <translation>X、Y、Z：轴   Shift+X、Y、Z：平面   Ctrl：%1   可输入数值   Enter：确认   Esc：取消</translation>
    </message>
    <message>
        <source>no snapping</source>
        <translation>不吸附</translation>
    </message>
    <message>
        <source>snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Wheel: soft radius   %1</source>
        <translation>滚轮：软选择半径   %1</translation>
    </message>
    <message>
        <source>Paint starts</source>
        <translation>涂绘起点</translation>
    </message>
    <message>
        <source>Paint obstacles</source>
        <translation>涂绘障碍</translation>
    </message>
    <message>
        <source>Radius of the brush and of a new obstacle, in pixels</source>
        <translation>笔刷和新障碍的半径，以像素为单位</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Could not autosave</source>
        <translation>无法自动保存</translation>
    </message>
    <message>
        <source>Could not open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Could not import</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Could not save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Collect Linked Files</source>
        <translation>收集链接文件</translation>
    </message>
    <message>
        <source>Collecting files</source>
        <translation>正在收集文件</translation>
    </message>
    <message>
        <source>Could not collect the files</source>
        <translation>无法收集文件</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>导出所选内容</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export Sequence</source>
        <translation>导出序列</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Could not export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>如不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Could not recover</source>
        <translation>无法恢复</translation>
    </message>
    <message>
        <source>Formwright ended without saving %1. There is an autosave from %2.</source>
        <translation>Formwright 退出时未保存“%1”。现有一份 %2 的自动保存文件。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Recover Paused</source>
        <translation>恢复并暂停计算</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>and %1 more warnings</source>
        <translation>另有 %1 条警告</translation>
    </message>
    <message>
        <source>All that Formwright reads</source>
        <translation>Formwright 支持的所有格式</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1-edited</source>
        <translation>%1-已编辑</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it, and any later frames?</source>
        <translation>%1 已存在。是否替换它及后续各帧？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 is also open in another Formwright. Neither will save over the other&apos;s work without asking.</source>
        <translation>%1 也在另一个 Formwright 中打开。双方都不会在未经询问时覆盖对方的工作。</translation>
    </message>
    <message>
        <source>Formwright ended while it last evaluated %1, so evaluation is paused. Lower or hide what is heavy, then resume.</source>
        <translation>Formwright 上次计算 %1 时意外退出，因此计算已暂停。请调低或隐藏开销大的对象，然后继续。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to keep it.</source>
        <translation>%1 已被移动或删除。请保存以保留项目。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>另一个程序更改了 %1。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Replacing it would lose those changes.</source>
        <translation>替换该文件会丢失这些更改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>起始页(&amp;S)</translation>
    </message>
    <message>
        <source>About Formwright</source>
        <translation>关于 Formwright</translation>
    </message>
    <message>
        <source>Formwright %1
An editor for procedural geometry.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Formwright %1
程序化几何体编辑器。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Formwright</source>
        <translation>关于 Formwright(&amp;A)</translation>
    </message>
    <message>
        <source>Save the &amp;View as an Image…</source>
        <translation>将视图保存为图像(&amp;V)…</translation>
    </message>
    <message>
        <source>Save the &amp;Timeline as Images…</source>
        <translation>将时间轴保存为图像序列(&amp;T)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>%1[*] — Formwright</source>
        <translation>%1[*] — Formwright</translation>
    </message>
    <message>
        <source>Export Under Way</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Stop the export and close?</source>
        <translation>是否停止导出并关闭？</translation>
    </message>
    <message>
        <source>32 units to the metre</source>
        <translation>每米 32 个单位</translation>
    </message>
    <message>
        <source>Units to the metre:</source>
        <translation>每米单位数：</translation>
    </message>
    <message>
        <source>Units to the metre</source>
        <translation>每米单位数</translation>
    </message>
    <message>
        <source>How far a surface that has to be converted may move, in the file&apos;s units. At 0 it is a thousandth of each object&apos;s size.</source>
        <translation>需要转换的曲面允许偏移的距离，采用文件的单位。为 0 时取各对象尺寸的千分之一。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>As in the scene</source>
        <translation>与场景一致</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>Size of the brush, in voxels</source>
        <translation>笔刷大小，以体素为单位</translation>
    </message>
    <message>
        <source>One material</source>
        <translation>单一材质</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Sculpting tools</source>
        <translation>雕刻工具</translation>
    </message>
    <message>
        <source>Sculpting options</source>
        <translation>雕刻选项</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Layer of the slice</source>
        <translation>切片所在的层</translation>
    </message>
    <message>
        <source>This layer alone</source>
        <translation>仅当前层</translation>
    </message>
    <message>
        <source>Snap step</source>
        <translation>吸附步长</translation>
    </message>
    <message>
        <source>The step that moves snap to. Auto follows the grid as you zoom, and [ and ] halve and double it.</source>
        <translation>移动时吸附的步长。“自动”会在缩放视图时跟随栅格，按 [ 和 ] 可将步长减半或加倍。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>十进制</translation>
    </message>
    <message>
        <source>Powers of two</source>
        <translation>2 的幂</translation>
    </message>
    <message>
        <source>1/%1 m</source>
        <translation>1/%1 m</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Save the View</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>Save the Timeline</source>
        <translation>保存时间轴</translation>
    </message>
    <message>
        <source>Saving images…</source>
        <translation>正在保存图像…</translation>
    </message>
    <message>
        <source>there is no picture to save</source>
        <translation>没有可保存的图像</translation>
    </message>
    <message>
        <source>the maps throw the copies too far; make them shrink, or lower “depth”</source>
        <translation>映射把副本抛得太远；请让它们缩小，或降低“depth”</translation>
    </message>
    <message>
        <source>a depth of %1 would make %2 copies, and the limit is %3; lower “depth” to %4</source>
        <translation>深度 %1 会产生 %2 个副本，而上限是 %3；请将“depth”降至 %4</translation>
    </message>
    <message>
        <source>“%1” cannot be a symbol</source>
        <translation>“%1”不能用作符号</translation>
    </message>
    <message>
        <source>“%1” takes no parameters</source>
        <translation>“%1”不接受参数</translation>
    </message>
    <message>
        <source>there are more than %1 different symbols</source>
        <translation>不同的符号超过 %1 个</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>%1 iterations would make %2 modules, and the limit is %3; lower “iterations” to %4</source>
        <translation>%1 次迭代会产生 %2 个模块，而上限是 %3；请将“iterations”降至 %4</translation>
    </message>
    <message>
        <source>rules would be tried more than %1 times; lower “iterations” to %2</source>
        <translation>规则的尝试次数将超过 %1 次；请将“iterations”降至 %2</translation>
    </message>
    <message>
        <source>the word would have %1 arguments, and the limit is %2; lower “iterations” to %3</source>
        <translation>符号串将有 %1 个实参，而上限是 %2；请将“iterations”降至 %3</translation>
    </message>
    <message>
        <source>“@” must be followed by a factor</source>
        <translation>“@”后面必须跟一个系数</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>this “%1” is never closed</source>
        <translation>这个“%1”没有闭合</translation>
    </message>
    <message>
        <source>“%1” is neither an angle, an axiom nor a rule</source>
        <translation>“%1”既不是角度，也不是公理或规则</translation>
    </message>
    <message>
        <source>“%1” has no axiom</source>
        <translation>“%1”没有公理</translation>
    </message>
    <message>
        <source>it has no system, which is a name and then braces</source>
        <translation>其中没有系统（名称后跟花括号）</translation>
    </message>
    <message>
        <source>it has no system “%1”; it has %2</source>
        <translation>其中没有系统“%1”；只有 %2</translation>
    </message>
    <message>
        <source>The length of a step</source>
        <translation>一步的长度</translation>
    </message>
    <message>
        <source>The time in seconds</source>
        <translation>以秒计的时间</translation>
    </message>
    <message>
        <source>there is no axiom; add a line such as “axiom: F”</source>
        <translation>没有公理；请添加一行，如“axiom: F”</translation>
    </message>
    <message>
        <source>standard, houdini or fractint</source>
        <translation>standard、houdini 或 fractint</translation>
    </message>
    <message>
        <source>“%1” is neither a setting nor a rule; a remark starts with #</source>
        <translation>“%1”既不是设置也不是规则；注释以 # 开头</translation>
    </message>
    <message>
        <source>there is an axiom already</source>
        <translation>已经有一个公理</translation>
    </message>
    <message>
        <source>there are more than %1 rules</source>
        <translation>规则超过 %1 条</translation>
    </message>
    <message>
        <source>the square brackets do not pair up</source>
        <translation>方括号不成对</translation>
    </message>
    <message>
        <source>this rule is never used, as an earlier one always matches; to choose among rules, end each with a weight such as “: 0.5”</source>
        <translation>这条规则永远不会被用到，因为前面有一条总是匹配；若要在规则间随机选择，请在每条末尾加上权重，如“: 0.5”</translation>
    </message>
    <message>
        <source>this rule has no arrow, as in A -&gt; AB</source>
        <translation>这条规则没有箭头，应如 A -&gt; AB</translation>
    </message>
    <message>
        <source>a left context is the way from the root, so it has no brackets</source>
        <translation>左上下文是从根部过来的路径，因此不含括号</translation>
    </message>
    <message>
        <source>a rule must have one symbol before its arrow</source>
        <translation>规则的箭头前必须恰有一个符号</translation>
    </message>
    <message>
        <source>a context has more than %1 modules</source>
        <translation>上下文的模块超过 %1 个</translation>
    </message>
    <message>
        <source>there are more than %1 parameters</source>
        <translation>参数超过 %1 个</translation>
    </message>
    <message>
        <source>The word to start from</source>
        <translation>起始的符号串</translation>
    </message>
    <message>
        <source>The turn, in degrees</source>
        <translation>转角，以度计</translation>
    </message>
    <message>
        <source>The symbols that draw a step</source>
        <translation>会画出一步的符号</translation>
    </message>
    <message>
        <source>The symbols that contexts pass over</source>
        <translation>上下文会跳过的符号</translation>
    </message>
    <message>
        <source>The only symbols that contexts see</source>
        <translation>上下文唯一会考虑的符号</translation>
    </message>
    <message>
        <source>The colours that &apos; steps through</source>
        <translation>&apos; 依次切换的颜色</translation>
    </message>
    <message>
        <source>A named value, which gets a control in the inspector</source>
        <translation>命名的值，会在检查器中得到一个控件</translation>
    </message>
    <message>
        <source>Rules that apply once after each step</source>
        <translation>每步之后应用一次的规则</translation>
    </message>
    <message>
        <source>Rules that apply only for drawing</source>
        <translation>仅在绘制时应用的规则</translation>
    </message>
    <message>
        <source>%1, and the limit is %2; lower “iterations”</source>
        <translation>%1，而上限是 %2；请降低“iterations”</translation>
    </message>
    <message>
        <source>it would draw %1 segments</source>
        <translation>将画出 %1 条线段</translation>
    </message>
    <message>
        <source>it would place %1 objects</source>
        <translation>将放置 %1 个对象</translation>
    </message>
    <message>
        <source>“%1” has text where a number is needed</source>
        <translation>“%1”在需要数字的地方用了文本</translation>
    </message>
    <message>
        <source>“%1” takes the turtle to a value beyond %2</source>
        <translation>“%1”使海龟的某个值超过了 %2</translation>
    </message>
    <message>
        <source>it would use %1 colours</source>
        <translation>将使用 %1 种颜色</translation>
    </message>
    <message>
        <source>its polygons would have %1 corners</source>
        <translation>其多边形将有 %1 个角点</translation>
    </message>
    <message>
        <source>a polygon would have %1 corners</source>
        <translation>一个多边形将有 %1 个角点</translation>
    </message>
    <message>
        <source>Draw a step</source>
        <translation>画一步</translation>
    </message>
    <message>
        <source>Draw a step that adds no corner to a polygon</source>
        <translation>画一步，但不为多边形添加角点</translation>
    </message>
    <message>
        <source>Step without drawing</source>
        <translation>前进一步而不绘制</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>Pitch down</source>
        <translation>下俯</translation>
    </message>
    <message>
        <source>Pitch up</source>
        <translation>上仰</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>左滚</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>右滚</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>掉头</translation>
    </message>
    <message>
        <source>Roll until level</source>
        <translation>滚转至水平</translation>
    </message>
    <message>
        <source>Start a branch</source>
        <translation>开始分枝</translation>
    </message>
    <message>
        <source>End a branch</source>
        <translation>结束分枝</translation>
    </message>
    <message>
        <source>Get thinner, or take this width</source>
        <translation>变细，或采用此宽度</translation>
    </message>
    <message>
        <source>Multiply the step</source>
        <translation>将步长乘以系数</translation>
    </message>
    <message>
        <source>Take the next colour, or this one</source>
        <translation>采用下一种颜色或此颜色</translation>
    </message>
    <message>
        <source>Start a polygon</source>
        <translation>开始多边形</translation>
    </message>
    <message>
        <source>Fill the polygon</source>
        <translation>填充多边形</translation>
    </message>
    <message>
        <source>Add a corner to the polygon</source>
        <translation>为多边形添加角点</translation>
    </message>
    <message>
        <source>Place an object: its number, and its size</source>
        <translation>放置对象：编号和大小</translation>
    </message>
    <message>
        <source>Place a ball of this diameter</source>
        <translation>放置此直径的球</translation>
    </message>
    <message>
        <source>Take this tropism</source>
        <translation>采用此向性</translation>
    </message>
    <message>
        <source>Cut off the rest of the branch</source>
        <translation>剪去分枝的其余部分</translation>
    </message>
    <message>
        <source>Of an angle in degrees</source>
        <translation>参数为以度计的角</translation>
    </message>
    <message>
        <source>Gives an angle in degrees</source>
        <translation>得到以度计的角</translation>
    </message>
    <message>
        <source>Gives a whole number</source>
        <translation>得到整数</translation>
    </message>
    <message>
        <source>A random number from 0 up to this</source>
        <translation>从 0 到此值的随机数</translation>
    </message>
    <message>
        <source>The natural logarithm</source>
        <translation>自然对数</translation>
    </message>
    <message>
        <source>Keeps the first between the other two</source>
        <translation>把第一个值限制在另外两个之间</translation>
    </message>
    <message>
        <source>From the first to the second, as the third goes from 0 to 1</source>
        <translation>第三个值从 0 到 1 时，由第一个值过渡到第二个值</translation>
    </message>
    <message>
        <source>A random number between two others</source>
        <translation>两个数之间的随机数</translation>
    </message>
    <message>
        <source>A random number with this mean and standard deviation</source>
        <translation>具有此均值和标准差的随机数</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>“%1” is defined twice</source>
        <translation>“%1”被定义了两次</translation>
    </message>
    <message>
        <source>a range must go from a lower number to a higher</source>
        <translation>范围必须从较小的数到较大的数</translation>
    </message>
    <message>
        <source>the expression is nested more than %1 deep</source>
        <translation>表达式的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>“%1” is not defined</source>
        <translation>“%1”未定义</translation>
    </message>
    <message>
        <source>there is no function “%1”</source>
        <translation>没有函数“%1”</translation>
    </message>
    <message>
        <source>the number of values for “%1” must be %2, not %3</source>
        <translation>“%1”的参数个数必须是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>“%1” nests calls more than %2 deep</source>
        <translation>“%1”的调用嵌套超过 %2 层</translation>
    </message>
    <message>
        <source>“%1” gives no finite number</source>
        <translation>“%1”得不到有限的数</translation>
    </message>
    <message>
        <source>“%1” makes more than %2 bytes of text</source>
        <translation>“%1”产生的文本超过 %2 字节</translation>
    </message>
    <message>
        <source>“%1” divides by zero</source>
        <translation>“%1”除以了零</translation>
    </message>
    <message>
        <source>at “%1”, the script has taken more than %2 steps</source>
        <translation>到“%1”时，脚本已执行超过 %2 步</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as “#4c8f3a”</source>
        <translation>“%1”不是形如“#4c8f3a”的颜色</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>“%1”不应出现在这里</translation>
    </message>
    <message>
        <source>%1 is missing at the end</source>
        <translation>末尾缺少%1</translation>
    </message>
    <message>
        <source>expected %1, not “%2”</source>
        <translation>应为%1，而不是“%2”</translation>
    </message>
    <message>
        <source>the script has %1 bytes, and the limit is %2</source>
        <translation>脚本有 %1 字节，而上限是 %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>a fractal must have from 1 to %1 maps</source>
        <translation>分形必须有 1 到 %1 个映射</translation>
    </message>
    <message>
        <source>%1 maps</source>
        <translation>%1 个映射</translation>
    </message>
    <message>
        <source>Fractint L-systems</source>
        <translation>Fractint L 系统</translation>
    </message>
    <message>
        <source>L-system</source>
        <translation>L 系统</translation>
    </message>
    <message>
        <source>it has %1 systems, and the first was taken; --entry chooses another</source>
        <translation>其中有 %1 个系统，已采用第一个；可用 --entry 另选</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation>四面体</translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation>点云</translation>
    </message>
    <message>
        <source>Another number scatters the points anew.</source>
        <translation>换一个数会重新散布这些点。</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>The maps that each place one copy of the whole. Drag, turn and scale them in the viewport.</source>
        <translation>每个映射放置整体的一个副本。可在视口中拖动、旋转和缩放。</translation>
    </message>
    <message>
        <source>How many times the maps are applied.</source>
        <translation>映射应用的次数。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基本形状</translation>
    </message>
    <message>
        <source>The shape that is copied, unless an object is connected.</source>
        <translation>未连接对象时被复制的形状。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>Repeats the curve round a polygon with this many sides.</source>
        <translation>沿具有此边数的多边形重复曲线。</translation>
    </message>
    <message>
        <source>How many points the cloud has.</source>
        <translation>点云的点数。</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>点大小</translation>
    </message>
    <message>
        <source>The diameter of each point of the cloud.</source>
        <translation>点云中每个点的直径。</translation>
    </message>
    <message>
        <source>Colour by map</source>
        <translation>按映射着色</translation>
    </message>
    <message>
        <source>Gives what each map makes a colour of its own.</source>
        <translation>为每个映射产生的部分赋予各自的颜色。</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>分形</translation>
    </message>
    <message>
        <source>A shape that is made of smaller copies of itself.</source>
        <translation>由自身的较小副本构成的形状。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>A surface to copy in place of the base.</source>
        <translation>代替基本形状被复制的曲面。</translation>
    </message>
    <message>
        <source>Fracta&amp;l</source>
        <translation>分形(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add a Map</source>
        <translation>添加映射(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Maps</source>
        <translation>复制映射(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Maps</source>
        <translation>删除映射(&amp;D)</translation>
    </message>
    <message>
        <source>Sierpiński Tetrahedron</source>
        <translation>谢尔宾斯基四面体</translation>
    </message>
    <message>
        <source>Sierpiński Triangle</source>
        <translation>谢尔宾斯基三角形</translation>
    </message>
    <message>
        <source>Menger Sponge</source>
        <translation>门格海绵</translation>
    </message>
    <message>
        <source>Koch Snowflake</source>
        <translation>科赫雪花</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>蕨</translation>
    </message>
    <message>
        <source>it draws nothing, as its steps have no length or no width</source>
        <translation>什么也没有画出，因为各步没有长度或没有宽度</translation>
    </message>
    <message>
        <source>it draws nothing, as its word is empty</source>
        <translation>什么也没有画出，因为符号串为空</translation>
    </message>
    <message>
        <source>it draws nothing, as this generation has no symbol that draws; try another number of iterations</source>
        <translation>什么也没有画出，因为这一代没有会绘制的符号；请试试别的迭代次数</translation>
    </message>
    <message>
        <source>it draws nothing, as none of its symbols draws; use F, or name those that should in a line such as “draw: A B”</source>
        <translation>什么也没有画出，因为没有符号会绘制；请使用 F，或在“draw: A B”这样的一行中列出应绘制的符号</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>符号串</translation>
    </message>
    <message>
        <source>Grows a plant or a curve from rewriting rules.</source>
        <translation>根据重写规则生长出植物或曲线。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>叶片</translation>
    </message>
    <message>
        <source>The objects that ~(0), ~(1) and so on place, instead of the built-in leaf, petal and ball.</source>
        <translation>~(0)、~(1) 等所放置的对象，用以代替内置的叶片、花瓣和球。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The axiom and the rules, which the script panel edits.</source>
        <translation>公理和规则，在脚本面板中编辑。</translation>
    </message>
    <message>
        <source>How many times the rules rewrite the word.</source>
        <translation>规则重写符号串的次数。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>How far the turtle goes for an F that has no argument.</source>
        <translation>遇到不带参数的 F 时海龟前进的距离。</translation>
    </message>
    <message>
        <source>Fit to size</source>
        <translation>适配大小</translation>
    </message>
    <message>
        <source>Scales it until its longest side is this long. 0 leaves it as the steps make it.</source>
        <translation>缩放至最长边为此长度。0 则保持各步形成的大小。</translation>
    </message>
    <message>
        <source>Another number gives another plant, if the rules leave anything to chance.</source>
        <translation>若规则含有随机成分，换一个数会得到另一株植物。</translation>
    </message>
    <message>
        <source>What the drawn steps become. Polygons and objects are surfaces either way.</source>
        <translation>画出的各步变成什么。多边形和对象始终是曲面。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Tubes</source>
        <translation>管</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>渐细</translation>
    </message>
    <message>
        <source>How much thinner branches get at each fork, unless the rules change the width.</source>
        <translation>分枝在每个分叉处变细的程度，除非规则改变了宽度。</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>变细系数</translation>
    </message>
    <message>
        <source>What a ! without an argument multiplies the width by.</source>
        <translation>不带参数的 ! 使宽度乘以的系数。</translation>
    </message>
    <message>
        <source>Round the thickest tubes. Thinner ones have fewer.</source>
        <translation>最粗的管一周的边数。较细的管边数较少。</translation>
    </message>
    <message>
        <source>Close ends</source>
        <translation>封闭两端</translation>
    </message>
    <message>
        <source>Makes each tube a closed solid.</source>
        <translation>使每根管成为封闭的实体。</translation>
    </message>
    <message>
        <source>+ turns right</source>
        <translation>+ 为右转</translation>
    </message>
    <message>
        <source>Swaps + and -, for rules that were written that way round.</source>
        <translation>互换 + 和 -，用于按相反约定写成的规则。</translation>
    </message>
    <message>
        <source>Tropism</source>
        <translation>向性</translation>
    </message>
    <message>
        <source>How far each drawn step bends the turtle toward the direction.</source>
        <translation>每画一步，海龟朝该方向弯曲的程度。</translation>
    </message>
    <message>
        <source>Where tropism pulls, as gravity, light or wind does.</source>
        <translation>向性牵引的方向，如同重力、光或风。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>海龟</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>已生长</translation>
    </message>
    <message>
        <source>How far it has grown from the root toward the last tip.</source>
        <translation>从根部向最远的枝梢生长了多少。</translation>
    </message>
    <message>
        <source>Seconds to grow</source>
        <translation>生长秒数</translation>
    </message>
    <message>
        <source>It grows on the timeline in this time. At 0 it is there from the start.</source>
        <translation>它在时间轴上用这段时间长成。为 0 时一开始就已长成。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>柳树</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>云杉</translation>
    </message>
    <message>
        <source>Cherry in Blossom</source>
        <translation>盛开的樱花树</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Weed</source>
        <translation>野草</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>螺壳</translation>
    </message>
    <message>
        <source>Hilbert Curve</source>
        <translation>希尔伯特曲线</translation>
    </message>
    <message>
        <source>Dragon Curve</source>
        <translation>龙形曲线</translation>
    </message>
    <message>
        <source>Gosper Curve</source>
        <translation>高斯帕曲线</translation>
    </message>
    <message>
        <source>Koch Island</source>
        <translation>科赫岛</translation>
    </message>
    <message>
        <source>an object that it copies has no size</source>
        <translation>它所复制的对象没有大小</translation>
    </message>
    <message>
        <source>Edit the Script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Rewrites “%1” in the script.</source>
        <translation>改写脚本中的“%1”。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>%1 的脚本</translation>
    </message>
    <message>
        <source>Search %1 entries</source>
        <translation>在 %1 个条目中搜索</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>树丛</translation>
    </message>
    <message>
        <source>this rule is never used, as nothing makes a “%1” with %2 parameters</source>
        <translation>这条规则永远不会被用到，因为不会产生带 %2 个参数的“%1”</translation>
    </message>
    <message>
        <source>this line has no arrow, so it continues the one above; indent it if that is meant</source>
        <translation>这一行没有箭头，因此接续上一行；若确是此意，请将其缩进</translation>
    </message>
    <message>
        <source>Of the trunk; widths that the rules give are scaled to match. 0 chooses one that suits the shape.</source>
        <translation>主干的宽度；规则给出的宽度会按比例缩放。0 会选择适合形状的值。</translation>
    </message>
    <message>
        <source>rules and blocks are nested more than %1 deep</source>
        <translation>规则和块的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>in the rule “%1”, %2</source>
        <translation>在规则“%1”中，%2</translation>
    </message>
    <message>
        <source>a face lies more than %1 m away</source>
        <translation>有一个面位于 %1 米之外</translation>
    </message>
    <message>
        <source>“%1” selects faces, so it belongs before a colon of comp or setback</source>
        <translation>“%1”用于选择面，应写在 comp 或 setback 的冒号之前</translation>
    </message>
    <message>
        <source>one lot would have more than %1 shapes</source>
        <translation>一个地块的形状将超过 %1 个</translation>
    </message>
    <message>
        <source>one lot would need work on more than %1 corners</source>
        <translation>一个地块需要处理的角点将超过 %1 个</translation>
    </message>
    <message>
        <source>a roof&apos;s angle must be from 0 up to 90, not %1</source>
        <translation>屋顶角度必须不小于 0 且小于 90，而不是 %1</translation>
    </message>
    <message>
        <source>“%1” is not supported, and has no effect</source>
        <translation>不支持“%1”，它不起作用</translation>
    </message>
    <message>
        <source>Raises a roof at this angle</source>
        <translation>按此角度生成屋顶</translation>
    </message>
    <message>
        <source>Puts this shape in the scope</source>
        <translation>将此形状放入范围框</translation>
    </message>
    <message>
        <source>Makes a prism of each face</source>
        <translation>将每个面变为棱柱</translation>
    </message>
    <message>
        <source>Makes a pyramid of this height</source>
        <translation>生成此高度的棱锥</translation>
    </message>
    <message>
        <source>Moves the outline outward, or inward if negative</source>
        <translation>向外偏移轮廓，负值则向内</translation>
    </message>
    <message>
        <source>Turns each face over</source>
        <translation>翻转每个面</translation>
    </message>
    <message>
        <source>Puts a mesh from a file or an object in the scope</source>
        <translation>将文件或对象中的网格放入范围框</translation>
    </message>
    <message>
        <source>an operation or a rule</source>
        <translation>操作或规则</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>块的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>“%1” is not in the subset of CGA that Formwright runs</source>
        <translation>“%1”不在 Formwright 支持的 CGA 子集中</translation>
    </message>
    <message>
        <source>there is no operation or rule “%1”</source>
        <translation>没有名为“%1”的操作或规则</translation>
    </message>
    <message>
        <source>“%1” cannot be set; pass it on as a parameter</source>
        <translation>无法设置“%1”；请将其作为参数传递</translation>
    </message>
    <message>
        <source>a repeat cannot hold another; split its pieces again</source>
        <translation>重复块不能包含另一个重复块；请再次分割其各段</translation>
    </message>
    <message>
        <source>Cuts the shape across an axis</source>
        <translation>沿某个轴分割形状</translation>
    </message>
    <message>
        <source>no object is connected as “%1”</source>
        <translation>没有对象连接为“%1”</translation>
    </message>
    <message>
        <source>“%1” is not built in</source>
        <translation>“%1”不是内置项</translation>
    </message>
    <message>
        <source>“%1” cannot be looked for until “rule_file” is set</source>
        <translation>设置“rule_file”后才能查找“%1”</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>没有文件“%1”</translation>
    </message>
    <message>
        <source>only UV set 0 is kept, so this has no effect</source>
        <translation>只保留 UV 集 0，因此这不起作用</translation>
    </message>
    <message>
        <source>a texture&apos;s tile cannot have a size of 0</source>
        <translation>纹理平铺尺寸不能为 0</translation>
    </message>
    <message>
        <source>this has no effect until setupProjection has run</source>
        <translation>运行 setupProjection 之前，这不起作用</translation>
    </message>
    <message>
        <source>Sets the colour</source>
        <translation>设置颜色</translation>
    </message>
    <message>
        <source>Sets the image</source>
        <translation>设置图像</translation>
    </message>
    <message>
        <source>Sets an attribute of the material or the scope</source>
        <translation>设置材质或范围框的属性</translation>
    </message>
    <message>
        <source>Records how a texture is laid on</source>
        <translation>记录纹理的投影方式</translation>
    </message>
    <message>
        <source>Lays the texture on</source>
        <translation>投影纹理</translation>
    </message>
    <message>
        <source>Lists a value beside the script</source>
        <translation>在脚本旁列出一个值</translation>
    </message>
    <message>
        <source>Adds a number to the total of that name</source>
        <translation>将数值累加到该名称的总计</translation>
    </message>
    <message>
        <source>Parts a lot into wings of these depths and the remainder</source>
        <translation>将地块分为这些进深的侧翼和剩余部分</translation>
    </message>
    <message>
        <source>Parts the shape into its faces</source>
        <translation>将形状分解为各个面</translation>
    </message>
    <message>
        <source>Cuts strips of this depth off the edges</source>
        <translation>从边上切下此深度的条带</translation>
    </message>
    <message>
        <source>Parts a face into a rectangle and the remainder</source>
        <translation>将面分为一个矩形和剩余部分</translation>
    </message>
    <message>
        <source>The size of the scope</source>
        <translation>范围框的尺寸</translation>
    </message>
    <message>
        <source>From the pivot to the scope</source>
        <translation>从轴心到范围框</translation>
    </message>
    <message>
        <source>Counted from 0</source>
        <translation>从 0 开始计数</translation>
    </message>
    <message>
        <source>How crowded the city is here, from 0 to 1</source>
        <translation>此处城市的人口密度，从 0 到 1</translation>
    </message>
    <message>
        <source>Selects faces</source>
        <translation>选择面</translation>
    </message>
    <message>
        <source>no roof fits this outline</source>
        <translation>无法为此轮廓生成屋顶</translation>
    </message>
    <message>
        <source>this file imports itself</source>
        <translation>此文件导入了自身</translation>
    </message>
    <message>
        <source>there are more than %1 imports</source>
        <translation>导入超过 %1 个</translation>
    </message>
    <message>
        <source>a rule such as “Lot --&gt; extrude(10)”</source>
        <translation>形如“Lot --&gt; extrude(10)”的规则</translation>
    </message>
    <message>
        <source>the imported file has no attr “%1”</source>
        <translation>导入的文件没有 attr“%1”</translation>
    </message>
    <message>
        <source>“%1” cannot start, as it has parameters; mark another rule with @StartRule</source>
        <translation>“%1”带有参数，不能作为起始规则；请用 @StartRule 标记另一条规则</translation>
    </message>
    <message>
        <source>Moves the scope along its axes</source>
        <translation>沿范围框自身的轴移动它</translation>
    </message>
    <message>
        <source>Sets the size of the scope</source>
        <translation>设置范围框的尺寸</translation>
    </message>
    <message>
        <source>Turns the shape about the pivot&apos;s axes</source>
        <translation>绕轴心的各轴旋转形状</translation>
    </message>
    <message>
        <source>Centres it in the scope that the rule started with</source>
        <translation>在规则开始时的范围框中居中</translation>
    </message>
    <message>
        <source>Turns the scope, and leaves the geometry</source>
        <translation>旋转范围框，几何体保持不动</translation>
    </message>
    <message>
        <source>Turns the scope to the world&apos;s axes</source>
        <translation>使范围框对齐世界坐标轴</translation>
    </message>
    <message>
        <source>Turns the scope to a face and an edge</source>
        <translation>使范围框对齐某个面和某条边</translation>
    </message>
    <message>
        <source>the lot has no area</source>
        <translation>地块没有面积</translation>
    </message>
    <message>
        <source>the split would make %1 pieces, and the limit is %2</source>
        <translation>分割将产生 %1 段，上限为 %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 大于上限 %2</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3</source>
        <translation>%1 不在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>a face has %1 corners, and the limit for this is %2</source>
        <translation>有一个面有 %1 个角点，此操作的上限为 %2</translation>
    </message>
    <message>
        <source>there would be more than %1 lots; lower “size” or raise “lot_area”</source>
        <translation>地块将超过 %1 个；请减小“size”或增大“lot_area”</translation>
    </message>
    <message>
        <source>there would be more than %1 stretches of street; lower “size” or raise “block_size”</source>
        <translation>路段将超过 %1 条；请减小“size”或增大“block_size”</translation>
    </message>
    <message>
        <source>it has more than %1 materials</source>
        <translation>材质超过 %1 种</translation>
    </message>
    <message>
        <source>True with this probability</source>
        <translation>以此概率为真</translation>
    </message>
    <message>
        <source>the percentages add up to %1, which is over 100</source>
        <translation>百分比之和为 %1，超过了 100</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Edited by hand</source>
        <translation>已手动编辑</translation>
    </message>
    <message>
        <source>a lot must have from 3 to %1 corners</source>
        <translation>地块必须有 3 到 %1 个角点</translation>
    </message>
    <message>
        <source>%1 corners</source>
        <translation>%1 个角点</translation>
    </message>
    <message>
        <source>CGA rules</source>
        <translation>CGA 规则</translation>
    </message>
    <message>
        <source>%1: the rules name this file, which cannot be collected under that name</source>
        <translation>%1：规则引用了此文件，但无法以该名称收集</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>rules can insert only these: %1</source>
        <translation>规则只能插入这些格式：%1</translation>
    </message>
    <message>
        <source>the outline of “lot” crosses itself</source>
        <translation>“lot”的轮廓自相交</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状数</translation>
    </message>
    <message>
        <source>the rules make nothing on this lot</source>
        <translation>规则在此地块上没有生成任何内容</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Grows a building on a lot, by CGA rules.</source>
        <translation>按 CGA 规则在地块上生成建筑。</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Its corners, as x and z. The edge from the first to the second is its front.</source>
        <translation>其角点，以 x 和 z 表示。第一点到第二点的边是正面。</translation>
    </message>
    <message>
        <source>Another number gives another building, if the rules leave anything to chance.</source>
        <translation>如果规则含有随机成分，换一个数会得到另一座建筑。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>What the rules read as density, which a city would supply.</source>
        <translation>规则读取到的 density 值，在城市中由城市提供。</translation>
    </message>
    <message>
        <source>House</source>
        <translation>住宅</translation>
    </message>
    <message>
        <source>Terrace</source>
        <translation>联排住宅</translation>
    </message>
    <message>
        <source>Apartment Block</source>
        <translation>公寓楼</translation>
    </message>
    <message>
        <source>Office Tower</source>
        <translation>写字楼</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>&amp;Add Corners</source>
        <translation>添加角点(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete Corners</source>
        <translation>删除角点(&amp;D)</translation>
    </message>
    <message>
        <source>Make the &amp;Next Edge the Front</source>
        <translation>将下一条边设为正面(&amp;N)</translation>
    </message>
    <message>
        <source>some lots ask for the rule “%1”, which is not there</source>
        <translation>某些地块指定了不存在的规则“%1”</translation>
    </message>
    <message>
        <source>the city would keep more than %1 shapes, or make more than %2; lower “size”</source>
        <translation>城市将保留超过 %1 个形状，或生成超过 %2 个；请减小“size”</translation>
    </message>
    <message>
        <source>Streets (km)</source>
        <translation>街道（公里）</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>City</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Grows streets over a landscape, and buildings on the lots between them.</source>
        <translation>在地形上生成街道，并在其间的地块上生成建筑。</translation>
    </message>
    <message>
        <source>The side of the square, which is centred on the origin.</source>
        <translation>以原点为中心的正方形的边长。</translation>
    </message>
    <message>
        <source>Another number gives other land, lots and buildings.</source>
        <translation>换一个数会得到不同的土地、地块和建筑。</translation>
    </message>
    <message>
        <source>What is made, for the viewport and for export.</source>
        <translation>为视口和导出生成的内容。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>中心线</translation>
    </message>
    <message>
        <source>Highways</source>
        <translation>干道</translation>
    </message>
    <message>
        <source>The pattern of the highways, which grow first.</source>
        <translation>干道的布局，干道最先生成。</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>The pattern of the streets between them.</source>
        <translation>干道之间街道的布局。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>街区大小</translation>
    </message>
    <message>
        <source>From street to street where it is most crowded. It doubles where few live.</source>
        <translation>最密集处街道之间的距离。人少的地方加倍。</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>No street climbs at a greater angle.</source>
        <translation>街道的坡度不会超过此角度。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>Lets main streets cross narrow water.</source>
        <translation>允许主要街道跨越狭窄水域。</translation>
    </message>
    <message>
        <source>From kerb to kerb.</source>
        <translation>两侧路缘之间的距离。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>路网</translation>
    </message>
    <message>
        <source>The streets once they are edited by hand, which then no longer grow.</source>
        <translation>手动编辑后的街道，此后不再自动生成。</translation>
    </message>
    <message>
        <source>Highway width</source>
        <translation>干道宽度</translation>
    </message>
    <message>
        <source>Street width</source>
        <translation>街道宽度</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>人行道</translation>
    </message>
    <message>
        <source>Its width on each side.</source>
        <translation>每侧的宽度。</translation>
    </message>
    <message>
        <source>Lot area</source>
        <translation>地块面积</translation>
    </message>
    <message>
        <source>In square metres. Larger pieces of a block are halved.</source>
        <translation>单位为平方米。街区中更大的部分会被对半分割。</translation>
    </message>
    <message>
        <source>Chosen lots</source>
        <translation>指定的地块</translation>
    </message>
    <message>
        <source>The lots that take another rule or seed.</source>
        <translation>使用其他规则或种子的地块。</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>About how much of the square it covers, in the south.</source>
        <translation>它在南部大约覆盖正方形的比例。</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Its width. At 0 there is none.</source>
        <translation>其宽度。为 0 时没有河流。</translation>
    </message>
    <message>
        <source>The brush strokes that are laid over the map.</source>
        <translation>叠加在贴图上的笔触。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高程</translation>
    </message>
    <message>
        <source>The height of white in the elevation map.</source>
        <translation>高程图中白色对应的高度。</translation>
    </message>
    <message>
        <source>Elevation map</source>
        <translation>高程图</translation>
    </message>
    <message>
        <source>Black is at 0. Without one, hills are generated.</source>
        <translation>黑色高度为 0。未指定时自动生成丘陵。</translation>
    </message>
    <message>
        <source>Water map</source>
        <translation>水域图</translation>
    </message>
    <message>
        <source>White is water. Without one, the sea and the river are generated.</source>
        <translation>白色为水域。未指定时自动生成海洋和河流。</translation>
    </message>
    <message>
        <source>Density map</source>
        <translation>密度图</translation>
    </message>
    <message>
        <source>White is crowded, and nobody lives on black. Without one, the middle is crowded.</source>
        <translation>白色为密集，黑色处无人居住。未指定时中心最密集。</translation>
    </message>
    <message>
        <source>Painted hills</source>
        <translation>绘制的丘陵</translation>
    </message>
    <message>
        <source>Painted water</source>
        <translation>绘制的水域</translation>
    </message>
    <message>
        <source>Painted density</source>
        <translation>绘制的密度</translation>
    </message>
    <message>
        <source>Raster</source>
        <translation>棋盘式</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射式</translation>
    </message>
    <message>
        <source>Streets and lots</source>
        <translation>街道和地块</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>土地</translation>
    </message>
    <message>
        <source>Grid City</source>
        <translation>棋盘式城市</translation>
    </message>
    <message>
        <source>Radial City</source>
        <translation>放射式城市</translation>
    </message>
    <message>
        <source>Coastal Town</source>
        <translation>海滨小镇</translation>
    </message>
    <message>
        <source>The CGA rules, which the script panel edits.</source>
        <translation>CGA 规则，在脚本面板中编辑。</translation>
    </message>
    <message>
        <source>Files beside</source>
        <translation>文件位置</translation>
    </message>
    <message>
        <source>Files that the rules name are looked for beside this one. Its own text is not read.</source>
        <translation>规则引用的文件在此文件旁查找。不会读取它本身的文本。</translation>
    </message>
    <message>
        <source>What i(&quot;object:0&quot;), i(&quot;object:1&quot;) and so on insert.</source>
        <translation>i(&quot;object:0&quot;)、i(&quot;object:1&quot;) 等插入的对象。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Edit &amp;Streets</source>
        <translation>编辑街道(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;Lots</source>
        <translation>选择地块(&amp;L)</translation>
    </message>
    <message>
        <source>Paint &amp;Density</source>
        <translation>绘制密度(&amp;D)</translation>
    </message>
    <message>
        <source>Paint &amp;Water</source>
        <translation>绘制水域(&amp;W)</translation>
    </message>
    <message>
        <source>Paint &amp;Hills</source>
        <translation>绘制丘陵(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Grow the Streets Again</source>
        <translation>重新生成街道(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Clear This Map&apos;s Paint</source>
        <translation>清除此图的绘制(&amp;C)</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Reset Lots</source>
        <translation>重置地块</translation>
    </message>
    <message>
        <source>Give the Lots a &amp;New Seed</source>
        <translation>为地块换新种子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset the Lots</source>
        <translation>重置地块(&amp;R)</translation>
    </message>
    <message>
        <source>Cit&amp;y</source>
        <translation>城市(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Finish Editing</source>
        <translation>完成编辑(&amp;F)</translation>
    </message>
    <message>
        <source>Delete the Street &amp;Under the Pointer</source>
        <translation>删除指针下的街道(&amp;U)</translation>
    </message>
    <message>
        <source>Larg&amp;er Brush</source>
        <translation>增大笔刷(&amp;E)</translation>
    </message>
    <message>
        <source>a city keeps its last street</source>
        <translation>城市必须保留最后一条街道</translation>
    </message>
    <message>
        <source>Move Junction</source>
        <translation>移动路口</translation>
    </message>
    <message>
        <source>Add Street</source>
        <translation>添加街道</translation>
    </message>
    <message>
        <source>Delete Street</source>
        <translation>删除街道</translation>
    </message>
    <message>
        <source>Change Street</source>
        <translation>更改街道</translation>
    </message>
    <message>
        <source>Paint the Map</source>
        <translation>绘制贴图</translation>
    </message>
    <message>
        <source>Point at a street first.</source>
        <translation>请先指向一条街道。</translation>
    </message>
    <message>
        <source>Click a city</source>
        <translation>点击一座城市</translation>
    </message>
    <message>
        <source>Drag a junction: move   Drag elsewhere or with Shift: new street   Ctrl+click: delete   Shift+click: highway</source>
        <translation>拖动路口：移动   在别处或按住 Shift 拖动：新街道   Ctrl+点击：删除   Shift+点击：干道</translation>
    </message>
    <message>
        <source>Click or drag: select lots   Shift: add   Ctrl: take away</source>
        <translation>点击或拖动：选择地块   Shift：添加   Ctrl：移除</translation>
    </message>
    <message>
        <source>Radius of the brush, in pixels</source>
        <translation>笔刷半径（像素）</translation>
    </message>
    <message>
        <source>Start rule</source>
        <translation>起始规则</translation>
    </message>
    <message>
        <source>The rule of the selected lots</source>
        <translation>所选地块的规则</translation>
    </message>
    <message>
        <source>Set the Lots&apos; Rule</source>
        <translation>设置地块的规则</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Grow again</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>&amp;Building</source>
        <translation>建筑(&amp;B)</translation>
    </message>
    <message>
        <source>At line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>there is no operation or rule “%1”, so this makes a leaf</source>
        <translation>没有名为“%1”的操作或规则，因此这里生成一个叶形状</translation>
    </message>
    <message>
        <source>no block has room for a lot; the land may be too small, wet or empty, or need another “pattern” or a higher “steepest”</source>
        <translation>没有街区容得下地块；土地可能太小、水太多或无人居住，或者需要其他“pattern”或更大的“steepest”</translation>
    </message>
    <message>
        <source>The streets were edited by hand, so they stay until you grow them again.</source>
        <translation>街道已手动编辑，在重新生成之前保持不变。</translation>
    </message>
    <message>
        <source>%1 follows its formula</source>
        <translation>%1 遵循其公式</translation>
    </message>
    <message>
        <source>Clear this to set one value by hand. The formula is kept in a comment.</source>
        <translation>取消勾选即可手动设定一个值。公式会保留在注释中。</translation>
    </message>
    <message>
        <source>“%1” makes more than %2 generations at once</source>
        <translation>“%1”一次生成的世代超过 %2 个</translation>
    </message>
    <message>
        <source>with “%1” there would be more than %2 primitives</source>
        <translation>“%1”会使基元超过 %2 个</translation>
    </message>
    <message>
        <source>“%1” has a meaning already; choose another name</source>
        <translation>“%1”已有含义；请换一个名称</translation>
    </message>
    <message>
        <source>a statement such as “size = 0.1”</source>
        <translation>形如“size = 0.1”的语句</translation>
    </message>
    <message>
        <source>“%1” would draw more than %2 triangles</source>
        <translation>“%1”绘制的三角形会超过 %2 个</translation>
    </message>
    <message>
        <source>“%1” cannot be set here</source>
        <translation>此处不能设置“%1”</translation>
    </message>
    <message>
        <source>there are more than %1 types</source>
        <translation>类型超过 %1 个</translation>
    </message>
    <message>
        <source>“number”, “vector”, “colour” or “truth”</source>
        <translation>“number”、“vector”、“colour”或“truth”</translation>
    </message>
    <message>
        <source>“%1” is a vector in one type and a number in another</source>
        <translation>“%1”在一个类型中是向量，在另一个类型中却是数</translation>
    </message>
    <message>
        <source>there are more than %1 attributes</source>
        <translation>属性超过 %1 个</translation>
    </message>
    <message>
        <source>“%1” is not among the primitives</source>
        <translation>基元中没有“%1”</translation>
    </message>
    <message>
        <source>“at”, “every” or “per second”</source>
        <translation>“at”、“every”或“per second”</translation>
    </message>
    <message>
        <source>a plant is taken once, with a jointed type, as in “at start make limb from plant”</source>
        <translation>植物只能以关节类型取用一次，例如“at start make limb from plant”</translation>
    </message>
    <message>
        <source>“points”, “lines”, “tubes” or “instances”</source>
        <translation>“points”、“lines”、“tubes”或“instances”</translation>
    </message>
    <message>
        <source>“leaf”, “petal”, “ball” or an object&apos;s number</source>
        <translation>“leaf”、“petal”、“ball”或对象的编号</translation>
    </message>
    <message>
        <source>a name and a value, as in “speed = 3”</source>
        <translation>名称和值，例如“speed = 3”</translation>
    </message>
    <message>
        <source>there are more than %1 verbs</source>
        <translation>动词超过 %1 个</translation>
    </message>
    <message>
        <source>there is no verb “%1”</source>
        <translation>没有动词“%1”</translation>
    </message>
    <message>
        <source>In seconds</source>
        <translation>以秒计</translation>
    </message>
    <message>
        <source>The seconds from one step to the next</source>
        <translation>相邻两步之间的秒数</translation>
    </message>
    <message>
        <source>The height of the ground</source>
        <translation>地面的高度</translation>
    </message>
    <message>
        <source>Whether an L-system is connected</source>
        <translation>是否连接了 L 系统</translation>
    </message>
    <message>
        <source>Whether the primitive that made it is alive</source>
        <translation>生成它的基元是否仍存活</translation>
    </message>
    <message>
        <source>The length of its velocity</source>
        <translation>其速度的大小</translation>
    </message>
    <message>
        <source>Along a joint, or else the way that it moves</source>
        <translation>沿关节的方向，否则为运动方向</translation>
    </message>
    <message>
        <source>How far it is from its place of rest</source>
        <translation>它偏离静止位置的程度</translation>
    </message>
    <message>
        <source>What this verb adds to the others</source>
        <translation>此动词在其他动词之上叠加的力</translation>
    </message>
    <message>
        <source>Set it, and the ground and the obstacles stop the primitive</source>
        <translation>设置后，地面和障碍物会挡住基元</translation>
    </message>
    <message>
        <source>The share of its speed that it rebounds with</source>
        <translation>反弹时保留的速度比例</translation>
    </message>
    <message>
        <source>How much it is held back as it slides</source>
        <translation>滑动时受到的阻碍程度</translation>
    </message>
    <message>
        <source>Turns an instance about its direction, in degrees</source>
        <translation>使实例绕其方向旋转，以度计</translation>
    </message>
    <message>
        <source>Where it is, or the tip of a joint</source>
        <translation>它的位置，或关节的末端</translation>
    </message>
    <message>
        <source>In the last step</source>
        <translation>上一步中的值</translation>
    </message>
    <message>
        <source>The age at which it dies</source>
        <translation>它消亡时的年龄</translation>
    </message>
    <message>
        <source>Across a point or a tube, in metres</source>
        <translation>点或管的直径，以米计</translation>
    </message>
    <message>
        <source>Among those made with it, from 0</source>
        <translation>在同批生成者中的序号，从 0 起</translation>
    </message>
    <message>
        <source>How many were made together</source>
        <translation>同批生成的数量</translation>
    </message>
    <message>
        <source>0 without a parent</source>
        <translation>没有父级时为 0</translation>
    </message>
    <message>
        <source>Whether it was stopped in the last step</source>
        <translation>上一步中是否被挡住</translation>
    </message>
    <message>
        <source>Where a spring pulls it; at first its birthplace</source>
        <translation>弹簧将它拉向的位置；起初是其诞生处</translation>
    </message>
    <message>
        <source>Where a joint, a line or a tube starts</source>
        <translation>关节、线或管的起点</translation>
    </message>
    <message>
        <source>How far a joint turns for its displacement</source>
        <translation>关节随位移转动的幅度</translation>
    </message>
    <message>
        <source>From 0 to 1, as the third goes from the first to the second</source>
        <translation>第三个值从第一个变到第二个时，由 0 变到 1</translation>
    </message>
    <message>
        <source>A smooth number from about -1 to 1, for a place</source>
        <translation>某位置处约在 -1 到 1 之间平滑变化的数</translation>
    </message>
    <message>
        <source>Eddies that change slowly, for a place</source>
        <translation>某位置处缓慢变化的涡流</translation>
    </message>
    <message>
        <source>A pure colour, for an angle</source>
        <translation>某角度对应的纯色</translation>
    </message>
    <message>
        <source>The level direction of a bearing</source>
        <translation>某方位角对应的水平方向</translation>
    </message>
    <message>
        <source>A vector, about an axis, by an angle</source>
        <translation>将向量绕轴旋转一个角度</translation>
    </message>
    <message>
        <source>A direction at an angle from an axis, and an angle round it</source>
        <translation>与轴成一定角度、并绕轴转过一定角度的方向</translation>
    </message>
    <message>
        <source>A random direction within an angle of an axis</source>
        <translation>与轴的夹角不超过给定值的随机方向</translation>
    </message>
    <message>
        <source>It dies where it hits the ground or an obstacle</source>
        <translation>撞到地面或障碍物时消亡</translation>
    </message>
    <message>
        <source>it would place about %1 copies, and the limit is %2; lower “density”</source>
        <translation>将放置约 %1 个副本，而上限为 %2；请降低“density”</translation>
    </message>
    <message>
        <source>definitions are nested more than %1 deep; none may use itself here</source>
        <translation>定义的嵌套超过 %1 层；此处不允许定义引用自身</translation>
    </message>
    <message>
        <source>with its calls written out, the script has more than %1 steps</source>
        <translation>展开所有调用后，脚本超过 %1 步</translation>
    </message>
    <message>
        <source>“%1” has a number where a vector is needed</source>
        <translation>“%1”在需要向量处用了数</translation>
    </message>
    <message>
        <source>“%1” has a vector where a number is needed</source>
        <translation>“%1”在需要数处用了向量</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Foam map</source>
        <translation>泡沫贴图</translation>
    </message>
    <message>
        <source>%1: a map can be written only as a PNG file</source>
        <translation>%1：贴图只能写为 PNG 文件</translation>
    </message>
    <message>
        <source>Motion script</source>
        <translation>运动脚本</translation>
    </message>
    <message>
        <source>an image is made of one sea or terrain tile, and %1 are being exported</source>
        <translation>图像须由一块海面或地形生成，而正在导出的有 %1 块</translation>
    </message>
    <message>
        <source>the image cannot be encoded</source>
        <translation>无法编码图像</translation>
    </message>
    <message>
        <source>The primitives, rules and verbs, which the script panel edits.</source>
        <translation>基元、规则和动词，在脚本面板中编辑。</translation>
    </message>
    <message>
        <source>Another number gives another run, if anything is left to chance.</source>
        <translation>若含随机成分，换一个数会得到另一种过程。</translation>
    </message>
    <message>
        <source>The seconds that it has already run at frame 0.</source>
        <translation>在第 0 帧时已运行的秒数。</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>More follow stiff springs and quick bounces better, and take longer.</source>
        <translation>步数越多，硬弹簧和快速反弹越准确，耗时也越长。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>An endless floor stops solid primitives.</source>
        <translation>无限大的地面会挡住实体基元。</translation>
    </message>
    <message>
        <source>Ground height</source>
        <translation>地面高度</translation>
    </message>
    <message>
        <source>Of that floor.</source>
        <translation>该地面的高度。</translation>
    </message>
    <message>
        <source>its input “plant” must be an L-system</source>
        <translation>其输入“plant”必须是 L 系统</translation>
    </message>
    <message>
        <source>this time is %1 steps from the start, and the limit is %2; lower “step_rate”</source>
        <translation>该时刻距起点 %1 步，而上限为 %2；请降低“step_rate”</translation>
    </message>
    <message>
        <source>the plant stands still, as no rule says “at start make … from plant”</source>
        <translation>植物静止不动，因为没有“at start make … from plant”规则</translation>
    </message>
    <message>
        <source>there is no object %1, so balls are drawn</source>
        <translation>没有对象 %1，因此改绘小球</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>基元</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>it draws nothing, as its render section has no line such as “drop: points”</source>
        <translation>未绘制任何内容，因为 render 部分没有形如“drop: points”的行</translation>
    </message>
    <message>
        <source>Moves many particles or branches by verbs such as gravity and wind.</source>
        <translation>用重力、风等动词驱动大量粒子或枝条。</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>植物</translation>
    </message>
    <message>
        <source>An L-system, whose segments the script can take as joints.</source>
        <translation>一个 L 系统，脚本可将其各段用作关节。</translation>
    </message>
    <message>
        <source>They stop solid primitives, and are taken as they are at rest.</source>
        <translation>它们会挡住实体基元，并按静止状态取用。</translation>
    </message>
    <message>
        <source>What instances(0), instances(1) and so on draw.</source>
        <translation>instances(0)、instances(1) 等所绘制的对象。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Tree in the Wind</source>
        <translation>风中之树</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>A square of moving sea, which tiles without a seam.</source>
        <translation>一块可无缝平铺的方形动态海面。</translation>
    </message>
    <message>
        <source>How the waves are made.</source>
        <translation>波浪的生成方式。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格点</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Cells along a side.</source>
        <translation>每边的单元数。</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>浪高</translation>
    </message>
    <message>
        <source>The significant height: four standard deviations, or about the mean of the highest third.</source>
        <translation>有效波高：标准差的四倍，约为最高三分之一波浪的平均值。</translation>
    </message>
    <message>
        <source>Choppiness</source>
        <translation>尖峭度</translation>
    </message>
    <message>
        <source>Sharpens the crests. At 0 the water moves only up and down.</source>
        <translation>使波峰变尖。为 0 时水面只上下运动。</translation>
    </message>
    <message>
        <source>The seconds after which it repeats. At 0 it never does.</source>
        <translation>经过多少秒后重复。为 0 时不重复。</translation>
    </message>
    <message>
        <source>Displace</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Without it the sea is a flat plane, and the waves are in its normals alone.</source>
        <translation>关闭后海面是平面，波浪只体现在法线中。</translation>
    </message>
    <message>
        <source>Another number gives other waves.</source>
        <translation>换一个数会得到不同的波浪。</translation>
    </message>
    <message>
        <source>In metres a second. A stronger wind makes longer waves.</source>
        <translation>以米每秒计。风越强，波浪越长。</translation>
    </message>
    <message>
        <source>Where it blows to, from -Z toward +X.</source>
        <translation>风吹向的方位，从 -Z 转向 +X 计。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>At 0 the waves run every way, and at 1 with the wind.</source>
        <translation>为 0 时波浪朝各个方向传播，为 1 时顺风传播。</translation>
    </message>
    <message>
        <source>Shallow water slows the long waves. 0 is deep water.</source>
        <translation>浅水会减慢长波。0 表示深水。</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡沫</translation>
    </message>
    <message>
        <source>How many crests are white.</source>
        <translation>有多少波峰泛白。</translation>
    </message>
    <message>
        <source>How fast the waves travel along this axis, in metres a second.</source>
        <translation>波浪沿此轴移动的速度，以米每秒计。</translation>
    </message>
    <message>
        <source>Wave length</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>About how far apart the crests of the coarse layer are.</source>
        <translation>粗层波峰之间的大致距离。</translation>
    </message>
    <message>
        <source>Multiplicity</source>
        <translation>重复度</translation>
    </message>
    <message>
        <source>The longest run of one value along X. Long runs make long crests.</source>
        <translation>同一个值沿 X 连续的最大长度。越长，波峰越长。</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>The height of the fine layer, as a share of the coarse one&apos;s.</source>
        <translation>细层高度相对于粗层的比例。</translation>
    </message>
    <message>
        <source>Layer ratio</source>
        <translation>层比</translation>
    </message>
    <message>
        <source>How many times finer the second layer is.</source>
        <translation>第二层比第一层细多少倍。</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>How the values are blended into a surface.</source>
        <translation>各值融合成曲面的方式。</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Drift X</source>
        <translation>X 向漂移</translation>
    </message>
    <message>
        <source>Drift Y</source>
        <translation>Y 向漂移</translation>
    </message>
    <message>
        <source>The same across the crests, which is along Z in the scene.</source>
        <translation>同上，但垂直于波峰，即场景中的 Z 向。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>How often in a second the waves take a new shape.</source>
        <translation>波浪每秒变换形状的次数。</translation>
    </message>
    <message>
        <source>Water colour</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>What the water itself gives back of the light.</source>
        <translation>水体本身反射出的颜色。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>海平线</translation>
    </message>
    <message>
        <source>Repeats the tile as far as the eye sees, under a sky. That is not exported.</source>
        <translation>在天空下将这块海面重复到视野尽头。这部分不会导出。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Water and sun</source>
        <translation>水与太阳</translation>
    </message>
    <message>
        <source>Open Sea</source>
        <translation>外海</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>风暴</translation>
    </message>
    <message>
        <source>Calm at Sunset</source>
        <translation>日落静海</translation>
    </message>
    <message>
        <source>Lattice Waves</source>
        <translation>格点波浪</translation>
    </message>
    <message>
        <source>Conifer</source>
        <translation>针叶树</translation>
    </message>
    <message>
        <source>Broadleaf tree</source>
        <translation>阔叶树</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>What is placed while no objects are connected.</source>
        <translation>未连接对象时放置的内容。</translation>
    </message>
    <message>
        <source>How their number is given.</source>
        <translation>指定数量的方式。</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>按总数</translation>
    </message>
    <message>
        <source>By area</source>
        <translation>按面积</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>总共的数量。</translation>
    </message>
    <message>
        <source>How many stand on a square metre, where they stand at all.</source>
        <translation>在可放置处每平方米的数量。</translation>
    </message>
    <message>
        <source>Another number gives other places.</source>
        <translation>换一个数会得到不同的位置。</translation>
    </message>
    <message>
        <source>Least slope</source>
        <translation>最小坡度</translation>
    </message>
    <message>
        <source>None stands on flatter ground.</source>
        <translation>更平缓的地面上不放置。</translation>
    </message>
    <message>
        <source>Most slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>None stands on steeper ground. Over 90° is an overhang.</source>
        <translation>更陡的地面上不放置。超过 90° 即为悬垂面。</translation>
    </message>
    <message>
        <source>Limit height</source>
        <translation>限制高度</translation>
    </message>
    <message>
        <source>Keeps them between two heights.</source>
        <translation>使其位于两个高度之间。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>None stands lower.</source>
        <translation>更低处不放置。</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>None stands higher.</source>
        <translation>更高处不放置。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>On a planet it is away from the centre, and a height is the distance from there.</source>
        <translation>在行星上指背离中心的方向，高度即到中心的距离。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>向外</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>聚集度</translation>
    </message>
    <message>
        <source>Gathers them in patches, with bare ground between.</source>
        <translation>使其成片聚集，其间留出空地。</translation>
    </message>
    <message>
        <source>Clump size</source>
        <translation>聚集尺寸</translation>
    </message>
    <message>
        <source>About how wide a patch is. 0 chooses one that suits the surface.</source>
        <translation>每一片的大致宽度。0 表示按表面自动选择。</translation>
    </message>
    <message>
        <source>The least distance between two of them.</source>
        <translation>任意两个之间的最小距离。</translation>
    </message>
    <message>
        <source>The longest side of each. 0 chooses one that suits their number.</source>
        <translation>每个副本的最长边。0 表示按数量自动选择。</translation>
    </message>
    <message>
        <source>The share by which a size may differ, either way.</source>
        <translation>尺寸可上下浮动的比例。</translation>
    </message>
    <message>
        <source>Leaning</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>At 0 they are upright, and at 1 square with the surface.</source>
        <translation>为 0 时直立，为 1 时垂直于表面。</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>How much they are turned at random about their own axis.</source>
        <translation>绕自身轴随机转动的程度。</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>下沉</translation>
    </message>
    <message>
        <source>Lowers each into the ground by this share of its size.</source>
        <translation>按其尺寸的这一比例沉入地面。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Each copy</source>
        <translation>每个副本</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Places copies of objects on a surface, by density, slope and height.</source>
        <translation>按密度、坡度和高度在表面上放置对象的副本。</translation>
    </message>
    <message>
        <source>What they stand on.</source>
        <translation>它们所在的表面。</translation>
    </message>
    <message>
        <source>What is placed, each standing on its origin.</source>
        <translation>要放置的对象，各自以原点着地。</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Broadleaf Trees</source>
        <translation>阔叶林</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Sun bearing</source>
        <translation>太阳方位</translation>
    </message>
    <message>
        <source>Where the sun stands, from -Z toward +X.</source>
        <translation>太阳所在的方位，从 -Z 转向 +X 计。</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>太阳高度</translation>
    </message>
    <message>
        <source>Its angle above the level.</source>
        <translation>它高出水平面的角度。</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>阳光颜色</translation>
    </message>
    <message>
        <source>Of its light and its glints.</source>
        <translation>其光线和闪光的颜色。</translation>
    </message>
    <message>
        <source>so far from the origin, its vertices would be rounded by a good part of a cell; turn on “centred”</source>
        <translation>离原点如此之远，顶点的舍入误差会占到单元的相当比例；请开启“centred”</translation>
    </message>
    <message>
        <source>a planet&apos;s “resolution” can be at most %1</source>
        <translation>行星的“resolution”最多为 %1</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>温度（°C）</translation>
    </message>
    <message>
        <source>Fractal land: a tile of an endless landscape, or a planet.</source>
        <translation>分形陆地：无尽地貌中的一块，或一颗行星。</translation>
    </message>
    <message>
        <source>A square of land, or a whole world.</source>
        <translation>一块方形陆地，或整个世界。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>地块</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Cells along a tile&apos;s side, or a quarter of a planet&apos;s equator.</source>
        <translation>地块每边或行星四分之一赤道上的单元数。</translation>
    </message>
    <message>
        <source>Another number gives other land.</source>
        <translation>换一个数会得到不同的陆地。</translation>
    </message>
    <message>
        <source>Which tile of the endless land this is. Neighbours join exactly.</source>
        <translation>这是无尽陆地中的哪一块。相邻地块严丝合缝。</translation>
    </message>
    <message>
        <source>The side of a tile.</source>
        <translation>地块的边长。</translation>
    </message>
    <message>
        <source>About from the lowest valleys to the highest peaks.</source>
        <translation>大致为最低谷到最高峰的高差。</translation>
    </message>
    <message>
        <source>Feature size</source>
        <translation>地貌尺度</translation>
    </message>
    <message>
        <source>About how far apart the largest mountains are.</source>
        <translation>最大的山之间的大致距离。</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>海平面</translation>
    </message>
    <message>
        <source>The share of the height that lies under water. That is at y = 0.</source>
        <translation>高度中位于水下的比例。水面在 y = 0 处。</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>The land sinks toward this distance from the origin. At 0 it goes on for ever.</source>
        <translation>陆地在离原点这一距离处沉没。为 0 时无限延伸。</translation>
    </message>
    <message>
        <source>Tile X</source>
        <translation>地块 X</translation>
    </message>
    <message>
        <source>Tile Z</source>
        <translation>地块 Z</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Puts the tile round the origin, and not beside its neighbours.</source>
        <translation>将地块置于原点周围，而不是其相邻地块旁。</translation>
    </message>
    <message>
        <source>Of sea level.</source>
        <translation>海平面的半径。</translation>
    </message>
    <message>
        <source>The share of the sphere that lies under sea level.</source>
        <translation>球面位于海平面以下的比例。</translation>
    </message>
    <message>
        <source>The highest land above sea level, as a share of the radius.</source>
        <translation>最高陆地的海拔，以半径的比例计。</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>大陆</translation>
    </message>
    <message>
        <source>A higher number makes more and smaller ones.</source>
        <translation>数值越大，大陆越多越小。</translation>
    </message>
    <message>
        <source>Star distance</source>
        <translation>恒星距离</translation>
    </message>
    <message>
        <source>The Earth&apos;s is 1. Nearer is brighter and drier, and farther darker and icier.</source>
        <translation>地球为 1。越近越亮越干旱，越远越暗越冰冷。</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>大气</translation>
    </message>
    <message>
        <source>Its thickness, as a share of the radius.</source>
        <translation>其厚度，以半径的比例计。</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>氧气</translation>
    </message>
    <message>
        <source>Makes the air blue.</source>
        <translation>使大气呈蓝色。</translation>
    </message>
    <message>
        <source>Carbon dioxide</source>
        <translation>二氧化碳</translation>
    </message>
    <message>
        <source>Makes the air pale yellow, and the planet warmer.</source>
        <translation>使大气呈淡黄色，并使行星变暖。</translation>
    </message>
    <message>
        <source>Methane</source>
        <translation>甲烷</translation>
    </message>
    <message>
        <source>Makes the air green, and the planet warmer.</source>
        <translation>使大气呈绿色，并使行星变暖。</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>尘埃</translation>
    </message>
    <message>
        <source>Makes the air red and hazy.</source>
        <translation>使大气发红且朦胧。</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>From rolling hills at 0 to sharp crests at 1.</source>
        <translation>0 为平缓丘陵，1 为尖锐山脊。</translation>
    </message>
    <message>
        <source>The height of each octave, as a share of the one before.</source>
        <translation>每个倍频层相对于上一层的高度比例。</translation>
    </message>
    <message>
        <source>Layers of noise, each twice as fine as the one before.</source>
        <translation>噪声的层数，每层比上一层细一倍。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>Bends the ridges and the coasts.</source>
        <translation>使山脊和海岸弯曲。</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>Rain cuts gullies, and steep slopes slump.</source>
        <translation>雨水切出沟壑，陡坡发生滑塌。</translation>
    </message>
    <message>
        <source>Tree line</source>
        <translation>林线</translation>
    </message>
    <message>
        <source>The share of the height at which green gives way to rock.</source>
        <translation>绿地过渡为岩石处的高度比例。</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>雪线</translation>
    </message>
    <message>
        <source>The share of the height above which snow lies.</source>
        <translation>开始积雪处的高度比例。</translation>
    </message>
    <message>
        <source>Lowland</source>
        <translation>低地</translation>
    </message>
    <message>
        <source>Of gentle, low slopes.</source>
        <translation>低缓坡地的颜色。</translation>
    </message>
    <message>
        <source>Of steep or high slopes.</source>
        <translation>陡坡或高处的颜色。</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙</translation>
    </message>
    <message>
        <source>Of beaches and deserts.</source>
        <translation>海滩和沙漠的颜色。</translation>
    </message>
    <message>
        <source>Where it is deep.</source>
        <translation>深水处的颜色。</translation>
    </message>
    <message>
        <source>Air and sun</source>
        <translation>大气与太阳</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>Coastal Hills</source>
        <translation>海岸丘陵</translation>
    </message>
    <message>
        <source>Desert Planet</source>
        <translation>沙漠行星</translation>
    </message>
    <message>
        <source>A terrain or any other surface to build on, in place of the elevation map. What lies under y = 0 is water.</source>
        <translation>用作地基的地形或其他表面，代替高程图。y = 0 以下为水域。</translation>
    </message>
    <message>
        <source>Move the Sun</source>
        <translation>移动太阳</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Drag in the dial: move the sun</source>
        <translation>在圆盘中拖动：移动太阳</translation>
    </message>
    <message>
        <source>A lighter primitive would overshoot in one step, and is held back</source>
        <translation>更轻的基元会在一步内越过目标，因此受到抑制</translation>
    </message>
    <message>
        <source>“%1” needs a time of more than %2</source>
        <translation>“%1”需要大于 %2 的时间</translation>
    </message>
    <message>
        <source>“%1” is no attribute; declare it in its type, as in “heat: number”, or use “let”</source>
        <translation>“%1”不是属性；请在其类型中声明，如“heat: number”，或使用“let”</translation>
    </message>
    <message>
        <source>a colour needs quotation marks, as in &quot;%1&quot;</source>
        <translation>颜色需要加引号，如 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>“%1” does not belong here; verbs have commas between them, and may be followed by from, to, fade, weight or if</source>
        <translation>“%1”不应出现在此处；动词之间用逗号分隔，其后可跟 from、to、fade、weight 或 if</translation>
    </message>
    <message>
        <source>“%1” does not belong here; a line reads as in “drop: glowing points”</source>
        <translation>“%1”不应出现在此处；一行应形如“drop: glowing points”</translation>
    </message>
    <message>
        <source>a “%1” has no mass</source>
        <translation>某个“%1”没有质量</translation>
    </message>
    <message>
        <source>a “%1” has been flung out of reach; one of its verbs may have the wrong sign, or be too stiff</source>
        <translation>某个“%1”已被抛出范围；其某个动词可能符号有误或过于刚硬</translation>
    </message>
    <message>
        <source>it never acts, as it stops before it starts</source>
        <translation>它永不起作用，因为结束早于开始</translation>
    </message>
    <message>
        <source>%1; did you mean “%2”?</source>
        <translation>%1；是否想写“%2”？</translation>
    </message>
    <message>
        <source>%1: it is black, as only a spectrum sea has foam, and only if “foam” is over 0</source>
        <translation>%1：图像全黑，因为只有频谱海面且“foam”大于 0 时才有泡沫</translation>
    </message>
    <message>
        <source>its waves are too high for its size, and fold over; lower “wave_height” or “choppiness”</source>
        <translation>波浪相对其尺寸过高，已发生翻折；请降低“wave_height”或“choppiness”</translation>
    </message>
    <message>
        <source>only %1 of %2 fit on dry ground; allow more slopes or heights, or lower “spacing”</source>
        <translation>%2 个中只有 %1 个能放在陆地上；请放宽坡度或高度，或降低“spacing”</translation>
    </message>
    <message>
        <source>its ground is much smaller than its “size”, so most of it is flat</source>
        <translation>其地面远小于“size”，因此大部分是平的</translation>
    </message>
    <message>
        <source>Drop to the Surface</source>
        <translation>落到表面</translation>
    </message>
    <message>
        <source>there is no surface under or over “%1”</source>
        <translation>“%1”的上方和下方都没有表面</translation>
    </message>
    <message>
        <source>Drop to the Sur&amp;face</source>
        <translation>落到表面(&amp;F)</translation>
    </message>
    <message>
        <source>Broken Vase</source>
        <translation>破碎的花瓶</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>门廊</translation>
    </message>
    <message>
        <source>Overgrown Ruin</source>
        <translation>藤蔓废墟</translation>
    </message>
    <message>
        <source>Town by the Sea</source>
        <translation>海滨小镇</translation>
    </message>
    <message>
        <source>Retime a Verb</source>
        <translation>调整动词的时间</translation>
    </message>
    <message>
        <source>node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>“%1” has %2 elements for %3 vertices</source>
        <translation>“%1”有 %2 个元素，而顶点有 %3 个</translation>
    </message>
    <message>
        <source>“%1” has %2 numbers where %3 belong</source>
        <translation>“%1”有 %2 个数，应为 %3 个</translation>
    </message>
    <message>
        <source>%1 (in “%2” %3 of %4)</source>
        <translation>%1（位于第 %3 个“%2”，共 %4 个）</translation>
    </message>
    <message>
        <source>its vertices have no property “%1”</source>
        <translation>其顶点没有属性“%1”</translation>
    </message>
    <message>
        <source>it is not an OBJ, PLY, OFF or STL file</source>
        <translation>它不是 OBJ、PLY、OFF 或 STL 文件</translation>
    </message>
    <message>
        <source>its keyframes at this frame: %1</source>
        <translation>它在这一帧的关键帧：%1</translation>
    </message>
    <message>
        <source>nothing has grown yet; go to a later frame, or raise “head_start”</source>
        <translation>尚未开始生长；请转到后面的帧，或调高“head_start”</translation>
    </message>
</context>
</TS>
