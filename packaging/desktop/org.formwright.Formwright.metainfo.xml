<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.formwright.Formwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Formwright</name>
  <summary>Editor for procedural geometry</summary>
  <summary xml:lang="de">Editor für prozedurale Geometrie</summary>
  <summary xml:lang="zh-CN">程序化几何编辑器</summary>
  <description>
    <p>
      Formwright is an editor in which any object can feed another. Drag a control point of a
      curve, and the vase that is revolved from it, its cracks, its shards and the beetles that
      crawl on them all follow while the button is down.
    </p>
    <ul>
      <li>Curves, and Bézier, B-spline and NURBS patches</li>
      <li>Voxel sculpting, with blocky, relaxed or contoured surfaces</li>
      <li>Cracks, fracture, and swarms that crawl over moving bodies</li>
      <li>Plants, buildings and cities that grow from rules</li>
      <li>Export to OBJ, glTF, USD, STL and PLY, also from a command line</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.formwright.Formwright.desktop</launchable>
  <provides>
    <binary>formwright</binary>
    <binary>formwright-cli</binary>
    <mediatype>application/x-formwright</mediatype>
  </provides>
  <languages>
    <lang>de</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-30"/>
  </releases>
</component>
