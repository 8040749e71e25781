<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>formwright</name>
    <message>
        <source>An editor for procedural geometry.</source>
        <translation>Ein Editor für prozedurale Geometrie.</translation>
    </message>
    <message>
        <source>A project, or anything importable.</source>
        <translation>Ein Projekt oder eine importierbare Datei.</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has settled, then exit.</source>
        <translation>Ein Bild des Fensters speichern, sobald es fertig aufgebaut ist, dann beenden.</translation>
    </message>
    <message>
        <source>The map to open, of a pk3 that holds several.</source>
        <translation>Die zu öffnende Map, wenn ein pk3 mehrere enthält.</translation>
    </message>
    <message>
        <source>Multiply the positions in FILE by this.</source>
        <translation>Die Positionen in FILE mit diesem Wert multiplizieren.</translation>
    </message>
    <message>
        <source>Evaluate nothing until asked to.</source>
        <translation>Erst auf Anforderung berechnen.</translation>
    </message>
    <message>
        <source>give one FILE at most</source>
        <translation>FILE höchstens einmal angeben</translation>
    </message>
    <message>
        <source>--import-scale needs a number from 0.000001 to 1000000</source>
        <translation>--import-scale erwartet eine Zahl von 0.000001 bis 1000000</translation>
    </message>
    <message>
        <source>--entry and --import-scale need a FILE</source>
        <translation>--entry und --import-scale erfordern die Angabe von FILE</translation>
    </message>
    <message>
        <source>an animation moves a node that is missing</source>
        <translation>eine Animation bewegt einen Knoten, der fehlt</translation>
    </message>
    <message>
        <source>the times of an animation must rise</source>
        <translation>die Zeiten einer Animation müssen ansteigen</translation>
    </message>
    <message>
        <source>an animation has %1 numbers for %2 keys</source>
        <translation>eine Animation hat %1 Zahlen für %2 Keyframes</translation>
    </message>
    <message>
        <source>a mesh follows a node that is missing</source>
        <translation>ein Mesh folgt einem Knoten, der fehlt</translation>
    </message>
    <message>
        <source>a vertex follows a joint that its skin lacks</source>
        <translation>ein Vertex folgt einem Gelenk, das in seinem Skin fehlt</translation>
    </message>
    <message>
        <source>the weights or the morph targets of a mesh do not match its vertices</source>
        <translation>die Gewichte oder Morph-Ziele eines Meshes passen nicht zu seinen Vertices</translation>
    </message>
    <message>
        <source>a node comes before its parent</source>
        <translation>ein Knoten steht vor seinem Elternknoten</translation>
    </message>
    <message>
        <source>a position is not finite, or too large</source>
        <translation>eine Position ist nicht endlich oder zu groß</translation>
    </message>
    <message>
        <source>%1 triangles would pass the limit of %2</source>
        <translation>%1 Dreiecke würden die Grenze von %2 überschreiten</translation>
    </message>
    <message>
        <source>%1; lower “%2”</source>
        <translation>%1; „%2“ verringern</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>internal error: %1</source>
        <translation>interner Fehler: %1</translation>
    </message>
    <message>
        <source>position %1 is not finite, or too far out</source>
        <translation>Position %1 ist nicht endlich oder liegt zu weit außen</translation>
    </message>
    <message>
        <source>triangle %1 has a vertex index out of range</source>
        <translation>Dreieck %1 hat einen Vertexindex außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>triangle %1 has a material index out of range</source>
        <translation>Dreieck %1 hat einen Materialindex außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>triangle %1 is not the first half of a quad</source>
        <translation>Dreieck %1 ist nicht die erste Hälfte eines Vierecks</translation>
    </message>
    <message>
        <source>the arrays of a mesh differ in length</source>
        <translation>die Arrays eines Meshes sind unterschiedlich lang</translation>
    </message>
    <message>
        <source>a normal, a UV or a colour is not finite</source>
        <translation>eine Normale, eine UV-Koordinate oder eine Farbe ist nicht endlich</translation>
    </message>
    <message>
        <source>a polyline has fewer than two points</source>
        <translation>eine Polylinie hat weniger als zwei Punkte</translation>
    </message>
    <message>
        <source>the polylines&apos; ends do not match their points</source>
        <translation>die Enden der Polylinien passen nicht zu ihren Punkten</translation>
    </message>
    <message>
        <source>edge %1 leads to node %2, and the number of nodes is %3</source>
        <translation>Kante %1 führt zu Knoten %2, die Anzahl der Knoten ist aber %3</translation>
    </message>
    <message>
        <source>an anchor holds node %1, and the number of nodes is %2</source>
        <translation>ein Anker hält Knoten %1, die Anzahl der Knoten ist aber %2</translation>
    </message>
    <message>
        <source>nodes %1 and %2 are over %3 times the object&apos;s size apart; lower pattern_scale, or move them</source>
        <translation>die Knoten %1 und %2 liegen um mehr als das %3-Fache der Objektgröße auseinander; pattern_scale verringern oder die Knoten verschieben</translation>
    </message>
    <message>
        <source>refining its source would add more than %1 faces; lower detail</source>
        <translation>das Verfeinern der Quelle würde mehr als %1 Flächen hinzufügen; detail verringern</translation>
    </message>
    <message>
        <source>its crawler has no size</source>
        <translation>der Krabbler hat keine Ausdehnung</translation>
    </message>
    <message>
        <source>its source is too small for its distance from its own origin; centre it, or lower detail</source>
        <translation>die Quelle ist zu klein für ihren Abstand vom eigenen Ursprung; die Quelle zentrieren oder detail verringern</translation>
    </message>
    <message>
        <source>its curves would pass the limit of %1 points; lower count or detail</source>
        <translation>die Kurven würden die Grenze von %1 Punkten überschreiten; count oder detail verringern</translation>
    </message>
    <message>
        <source>its %1 crawlers would pass the limit of %2; lower emit_rate or count</source>
        <translation>%1 Krabbler würden die Grenze von %2 überschreiten; emit_rate oder count verringern</translation>
    </message>
    <message>
        <source>%1 points of degree %2 need %3 knots, not %4; empty “knots” for even ones</source>
        <translation>%1 Punkte brauchen bei Grad %2 genau %3 Knotenwerte, nicht %4; für gleichmäßige Werte „knots“ leeren</translation>
    </message>
    <message>
        <source>a closed curve of %1 points needs %2 knots or none, not %3</source>
        <translation>eine geschlossene Kurve aus %1 Punkten braucht %2 Knotenwerte oder keine, nicht %3</translation>
    </message>
    <message>
        <source>a curve needs at least two points</source>
        <translation>eine Kurve braucht mindestens zwei Punkte</translation>
    </message>
    <message>
        <source>a curve with weights has no exact Bézier form</source>
        <translation>eine Kurve mit Gewichten hat keine exakte Bézier-Form</translation>
    </message>
    <message>
        <source>the curve of its profile must have both width and height</source>
        <translation>die Profilkurve muss sowohl Breite als auch Höhe haben</translation>
    </message>
    <message>
        <source>raise “tolerance”</source>
        <translation>„tolerance“ erhöhen</translation>
    </message>
    <message>
        <source>lower “level”</source>
        <translation>„level“ verringern</translation>
    </message>
    <message>
        <source>the curve would pass the limit of %1 segments; %2</source>
        <translation>die Kurve würde die Grenze von %1 Segmenten überschreiten; %2</translation>
    </message>
    <message>
        <source>the path has no length</source>
        <translation>der Pfad hat keine Länge</translation>
    </message>
    <message>
        <source>select the control points at the corners of a region first</source>
        <translation>zuerst die Kontrollpunkte an den Ecken eines Bereichs auswählen</translation>
    </message>
    <message>
        <source>it has no detail layers</source>
        <translation>es gibt keine Detailschichten</translation>
    </message>
    <message>
        <source>no detail layer lies there; select one of a layer&apos;s own points</source>
        <translation>dort liegt keine Detailschicht; einen Punkt der Schicht selbst auswählen</translation>
    </message>
    <message>
        <source>the conversion would pass the limit of %1 patches; raise “tolerance”</source>
        <translation>die Umwandlung würde die Grenze von %1 Patches überschreiten; „tolerance“ erhöhen</translation>
    </message>
    <message>
        <source>it reaches past the end of its buffer</source>
        <translation>die Daten reichen über das Ende des Puffers hinaus</translation>
    </message>
    <message>
        <source>it holds a number that is not finite</source>
        <translation>eine enthaltene Zahl ist nicht endlich</translation>
    </message>
    <message>
        <source>%1 is no type of component</source>
        <translation>%1 ist kein Komponententyp</translation>
    </message>
    <message>
        <source>it changes element %1, which it lacks</source>
        <translation>das zu ändernde Element %1 fehlt</translation>
    </message>
    <message>
        <source>its elements must have %1 numbers</source>
        <translation>die Elemente müssen aus %1 Zahlen bestehen</translation>
    </message>
    <message>
        <source>its count of %1 is too large</source>
        <translation>die Anzahl %1 ist zu groß</translation>
    </message>
    <message>
        <source>accessor %1: %2</source>
        <translation>Accessor %1: %2</translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation>%1 hat keinen Eintrag %2</translation>
    </message>
    <message>
        <source>it needs the extension %1; export it without that</source>
        <translation>die Erweiterung %1 wird benötigt; die Datei ohne diese exportieren</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>kein gültiges glTF: %1</translation>
    </message>
    <message>
        <source>image %1 reaches past the end of its buffer</source>
        <translation>Bild %1 reicht über das Ende seines Puffers hinaus</translation>
    </message>
    <message>
        <source>a face names vertex %1, and the number of vertices is %2</source>
        <translation>eine Fläche verweist auf Vertex %1, die Anzahl der Vertices ist aber %2</translation>
    </message>
    <message>
        <source>its scene has no faces or lines</source>
        <translation>die Szene hat weder Flächen noch Linien</translation>
    </message>
    <message>
        <source>the joints or the weights of a mesh do not match its vertices</source>
        <translation>die Gelenke oder Gewichte eines Meshes passen nicht zu seinen Vertices</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translation>Knoten %1 hat zwei Elternknoten oder ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>the scene cannot be written as glTF</source>
        <translation>die Szene lässt sich nicht als glTF schreiben</translation>
    </message>
    <message>
        <source>the scene passes the limit of 3 GiB for a glTF file</source>
        <translation>die Szene überschreitet die Grenze von 3 GiB für eine glTF-Datei</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>Klammern sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the colour “%1” is not finite</source>
        <translation>die Farbe „%1“ ist nicht endlich</translation>
    </message>
    <message>
        <source>the texture has no file name</source>
        <translation>die Textur hat keinen Dateinamen</translation>
    </message>
    <message>
        <source>“%1” comes before any “newmtl”</source>
        <translation>„%1“ steht vor dem ersten „newmtl“</translation>
    </message>
    <message>
        <source>more lines could not be read (%1 in all)</source>
        <translation>weitere Zeilen konnten nicht gelesen werden (insgesamt %1)</translation>
    </message>
    <message>
        <source>“%1” is not a vertex index</source>
        <translation>„%1“ ist kein Vertexindex</translation>
    </message>
    <message>
        <source>the index “%1” is not allowed, as “%2” lines count from 1</source>
        <translation>der Index „%1“ ist unzulässig, da „%2“-Zeilen ab 1 gezählt werden</translation>
    </message>
    <message>
        <source>the index “%1” is out of range, as the number of “%2” lines is %3</source>
        <translation>der Index „%1“ liegt außerhalb des gültigen Bereichs, da die Anzahl der „%2“-Zeilen %3 ist</translation>
    </message>
    <message>
        <source>it needs a “parm %1” with at least two values</source>
        <translation>ein „parm %1“ mit mindestens zwei Werten wird benötigt</translation>
    </message>
    <message>
        <source>the values of “parm %1” must rise, but %2 follows %3</source>
        <translation>die Werte von „parm %1“ müssen ansteigen, aber %2 folgt auf %3</translation>
    </message>
    <message>
        <source>its range, %1 to %2, holds none of its parameters, %3 to %4</source>
        <translation>der Bereich %1 bis %2 enthält keinen der Parameter von %3 bis %4</translation>
    </message>
    <message>
        <source>it lists %1 control points, where its “deg” and “parm” need %2</source>
        <translation>es sind %1 Kontrollpunkte aufgeführt, „deg“ und „parm“ erfordern aber %2</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>“%1” is not finite, or too large</source>
        <translation>„%1“ ist nicht endlich oder zu groß</translation>
    </message>
    <message>
        <source>the degree must be from 1 to %1, not %2</source>
        <translation>der Grad muss zwischen 1 und %1 liegen, ist aber %2</translation>
    </message>
    <message>
        <source>a free-form element needs a “cstype” before it</source>
        <translation>vor einem Freiformelement muss ein „cstype“ stehen</translation>
    </message>
    <message>
        <source>a free-form element needs a “deg” of at least 1 for each of its directions</source>
        <translation>ein Freiformelement braucht für jede Richtung ein „deg“ von mindestens 1</translation>
    </message>
    <message>
        <source>“%1” is no direction of this curve or surface</source>
        <translation>„%1“ ist keine Richtung dieser Kurve oder Oberfläche</translation>
    </message>
    <message>
        <source>“%1” has a position that is not finite, or beyond %2</source>
        <translation>„%1“ hat eine Position, die nicht endlich ist oder jenseits von %2 liegt</translation>
    </message>
    <message>
        <source>an object has more than %1 materials</source>
        <translation>ein Objekt hat mehr als %1 Materialien</translation>
    </message>
    <message>
        <source>point elements (“p”) were left out</source>
        <translation>Punktelemente („p“) wurden ausgelassen</translation>
    </message>
    <message>
        <source>free-form curves and surfaces of the type “%1” were left out</source>
        <translation>Freiformkurven und -flächen vom Typ „%1“ wurden ausgelassen</translation>
    </message>
    <message>
        <source>trimmed surfaces came in untrimmed</source>
        <translation>getrimmte Oberflächen wurden ungetrimmt übernommen</translation>
    </message>
    <message>
        <source>lines with the unknown keyword “%1” were left out</source>
        <translation>Zeilen mit dem unbekannten Schlüsselwort „%1“ wurden ausgelassen</translation>
    </message>
    <message>
        <source>texture coordinates that are not finite were set to 0</source>
        <translation>nicht endliche Texturkoordinaten wurden auf 0 gesetzt</translation>
    </message>
    <message>
        <source>normals that are not finite were left out</source>
        <translation>nicht endliche Normalen wurden ausgelassen</translation>
    </message>
    <message>
        <source>vertex colours that are not finite were left out</source>
        <translation>nicht endliche Vertexfarben wurden ausgelassen</translation>
    </message>
    <message>
        <source>faces with fewer than three different vertices were left out</source>
        <translation>Flächen mit weniger als drei verschiedenen Vertices wurden ausgelassen</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1 (insgesamt %2)</translation>
    </message>
    <message>
        <source>lines with other unknown keywords were left out (%1 in all)</source>
        <translation>Zeilen mit anderen unbekannten Schlüsselwörtern wurden ausgelassen (insgesamt %1)</translation>
    </message>
    <message>
        <source>the face “%1” has fewer than three vertices</source>
        <translation>die Fläche „%1“ hat weniger als drei Vertices</translation>
    </message>
    <message>
        <source>the polyline “%1” has fewer than two vertices</source>
        <translation>die Polylinie „%1“ hat weniger als zwei Vertices</translation>
    </message>
    <message>
        <source>“%1” stands where a keyword should be</source>
        <translation>„%1“ steht dort, wo ein Schlüsselwort stehen müsste</translation>
    </message>
    <message>
        <source>the file has more than %1 lines</source>
        <translation>die Datei hat mehr als %1 Zeilen</translation>
    </message>
    <message>
        <source>there is nothing else to read: %1</source>
        <translation>sonst gibt es nichts zu lesen: %1</translation>
    </message>
    <message>
        <source>every face has collapsed to a line or a point</source>
        <translation>alle Flächen sind zu Linien oder Punkten zusammengefallen</translation>
    </message>
    <message>
        <source>there are no faces or lines, only points (%1 in all)</source>
        <translation>es gibt weder Flächen noch Linien, nur Punkte (insgesamt %1)</translation>
    </message>
    <message>
        <source>there are no vertices, faces or lines; %1</source>
        <translation>es gibt keine Vertices, Flächen oder Linien; %1</translation>
    </message>
    <message>
        <source>there are no vertices, faces or lines</source>
        <translation>es gibt keine Vertices, Flächen oder Linien</translation>
    </message>
    <message>
        <source>a count cannot be %1</source>
        <translation>eine Anzahl kann nicht %1 sein</translation>
    </message>
    <message>
        <source>it starts with “%1”, and not with “OFF”</source>
        <translation>die Datei beginnt mit „%1“ statt mit „OFF“</translation>
    </message>
    <message>
        <source>it goes on past the %1 faces that it counts</source>
        <translation>die Datei geht nach den angegebenen %1 Flächen noch weiter</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>die Datei endet zu früh; erwartet: %1</translation>
    </message>
    <message>
        <source>the file is cut short in %1</source>
        <translation>die Datei bricht ab; unvollständig: %1</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should be</source>
        <translation>„%1“ passt hier nicht; erwartet: %2</translation>
    </message>
    <message>
        <source>%1 “%2” is not a whole number from 1 to %3</source>
        <translation>%1 „%2“ ist keine ganze Zahl von 1 bis %3</translation>
    </message>
    <message>
        <source>the two degrees of %1</source>
        <translation>die beiden Grade für %1</translation>
    </message>
    <message>
        <source>the degree</source>
        <translation>der Grad</translation>
    </message>
    <message>
        <source>the x, y and z of a point of %1</source>
        <translation>x, y und z eines Punkts für %1</translation>
    </message>
    <message>
        <source>a row of 12 numbers of %1</source>
        <translation>eine Zeile mit 12 Zahlen für %1</translation>
    </message>
    <message>
        <source>the 16 indices of %1</source>
        <translation>die 16 Indizes für %1</translation>
    </message>
    <message>
        <source>the index</source>
        <translation>der Index</translation>
    </message>
    <message>
        <source>patch %1 of %2</source>
        <translation>Patch %1 von %2</translation>
    </message>
    <message>
        <source>there are more patches than the %1 announced</source>
        <translation>es gibt mehr Patches als die angekündigten %1</translation>
    </message>
    <message>
        <source>the number of points</source>
        <translation>die Punktanzahl</translation>
    </message>
    <message>
        <source>the index “%1” is out of range, as the number of points is %2</source>
        <translation>der Index „%1“ liegt außerhalb des gültigen Bereichs, da die Punktanzahl %2 ist</translation>
    </message>
    <message>
        <source>the x, y and z of point %1 of %2</source>
        <translation>x, y und z für Punkt %1 von %2</translation>
    </message>
    <message>
        <source>the number of patches</source>
        <translation>die Patch-Anzahl</translation>
    </message>
    <message>
        <source>2 degrees, 12 coordinates or 16 indices</source>
        <translation>2 Grade, 12 Koordinaten oder 16 Indizes</translation>
    </message>
    <message>
        <source>“%1” is left over after all that the counts announce</source>
        <translation>„%1“ bleibt nach allen angekündigten Daten übrig</translation>
    </message>
    <message>
        <source>a control point would lie beyond the limit of %1</source>
        <translation>ein Kontrollpunkt läge jenseits der Grenze von %1</translation>
    </message>
    <message>
        <source>“%1” is not a type of number</source>
        <translation>„%1“ ist kein Zahlentyp</translation>
    </message>
    <message>
        <source>the format “%1” is unknown</source>
        <translation>das Format „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>a property comes before any element</source>
        <translation>eine Eigenschaft steht vor dem ersten Element</translation>
    </message>
    <message>
        <source>it does not start with “ply”</source>
        <translation>die Datei beginnt nicht mit „ply“</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei bricht vorzeitig ab</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>byte %1: %2</source>
        <translation>Byte %1: %2</translation>
    </message>
    <message>
        <source>it is too short to be a PC2 or an MDD cache</source>
        <translation>die Datei ist zu kurz für einen PC2- oder MDD-Cache</translation>
    </message>
    <message>
        <source>its header gives no vertices, or no samples</source>
        <translation>der Header nennt keine Vertices oder keine Samples</translation>
    </message>
    <message>
        <source>%1 samples of %2 vertices do not fit in its %3 bytes</source>
        <translation>%1 Samples mit je %2 Vertices passen nicht in die %3 Bytes der Datei</translation>
    </message>
    <message>
        <source>it is no PC2 cache, and as an MDD cache its %1</source>
        <translation>kein PC2-Cache, und als MDD-Cache ungültig: %1</translation>
    </message>
    <message>
        <source>it is cut short: %1</source>
        <translation>die Datei bricht vorzeitig ab: %1</translation>
    </message>
    <message>
        <source>it is cut short in sample %1</source>
        <translation>die Datei bricht in Sample %1 ab</translation>
    </message>
    <message>
        <source>byte %1: vertex %2 of sample %3 is not finite, or too large</source>
        <translation>Byte %1: Vertex %2 von Sample %3 ist nicht endlich oder zu groß</translation>
    </message>
    <message>
        <source>it has no faces</source>
        <translation>es sind keine Flächen vorhanden</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>it is not a TGA image</source>
        <translation>die Datei ist kein TGA-Bild</translation>
    </message>
    <message>
        <source>it passes the limit of %1 pixels a side</source>
        <translation>das Bild überschreitet die Grenze von %1 Pixeln pro Seite</translation>
    </message>
    <message>
        <source>its pixels are damaged</source>
        <translation>die Pixeldaten sind beschädigt</translation>
    </message>
    <message>
        <source>byte %1: the file is cut short</source>
        <translation>Byte %1: die Datei bricht vorzeitig ab</translation>
    </message>
    <message>
        <source>byte 80: the count of faces is %1, and the file has room for %2</source>
        <translation>Byte 80: die Anzahl der Flächen ist %1, die Datei hat aber Platz für %2</translation>
    </message>
    <message>
        <source>it does not end with “endsolid”, and may be cut short</source>
        <translation>die Datei endet nicht mit „endsolid“ und ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma; write numbers with a point</source>
        <translation>„%1“ enthält ein Dezimalkomma; Zahlen mit Punkt schreiben</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>the coordinate “%1” is not finite</source>
        <translation>die Koordinate „%1“ ist nicht endlich</translation>
    </message>
    <message>
        <source>the coordinate “%1” is beyond the limit of %2</source>
        <translation>die Koordinate „%1“ liegt jenseits der Grenze von %2</translation>
    </message>
    <message>
        <source>there is binary data where text should be</source>
        <translation>wo Text stehen müsste, stehen Binärdaten</translation>
    </message>
    <message>
        <source>the frames pass the limit of 4 GiB for one file; put #### in its name</source>
        <translation>die Frames überschreiten die Grenze von 4 GiB pro Datei; #### in den Dateinamen einfügen</translation>
    </message>
    <message>
        <source>at byte %1, %2</source>
        <translation>bei Byte %1: %2</translation>
    </message>
    <message>
        <source>the scene needs node %1, which is missing</source>
        <translation>die Szene braucht Knoten %1, der aber fehlt</translation>
    </message>
    <message>
        <source>a node contains itself</source>
        <translation>ein Knoten enthält sich selbst</translation>
    </message>
    <message>
        <source>nodes nest more than %1 deep</source>
        <translation>Knoten sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a shape needs model %1, which is missing</source>
        <translation>eine Form braucht Modell %1, das aber fehlt</translation>
    </message>
    <message>
        <source>the scene shows more than %1 nodes</source>
        <translation>die Szene zeigt mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>a node lies more than %1 voxels from the origin</source>
        <translation>ein Knoten liegt mehr als %1 Voxel vom Ursprung entfernt</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>Chunks</translation>
    </message>
    <message>
        <source>the scene places %1 %2, and the limit is %3</source>
        <translation>die Szene platziert %1 %2, die Grenze liegt bei %3</translation>
    </message>
    <message>
        <source>the file is animated, and only its first frame is read</source>
        <translation>die Datei ist animiert, und nur ihr erster Frame wird gelesen</translation>
    </message>
    <message>
        <source>the file has no visible voxels</source>
        <translation>die Datei enthält keine sichtbaren Voxel</translation>
    </message>
    <message>
        <source>a chunk is cut short</source>
        <translation>ein Chunk bricht vorzeitig ab</translation>
    </message>
    <message>
        <source>the count of %1 is %2, and the chunk has room for %3</source>
        <translation>die Anzahl der %1 ist %2, der Chunk hat aber Platz für %3</translation>
    </message>
    <message>
        <source>attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of 32 bits</source>
        <translation>„%1“ ist keine 32-Bit-Ganzzahl</translation>
    </message>
    <message>
        <source>“%1” is not three whole numbers of 32 bits</source>
        <translation>„%1“ besteht nicht aus drei 32-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>%1 is not a rotation</source>
        <translation>%1 ist keine Rotation</translation>
    </message>
    <message>
        <source>the chunk “%1” has a false length</source>
        <translation>der Chunk „%1“ hat eine falsche Länge</translation>
    </message>
    <message>
        <source>the file ends without a model&apos;s voxels</source>
        <translation>die Datei endet ohne die Voxel eines Modells</translation>
    </message>
    <message>
        <source>the count of models is %1, and the file has %2</source>
        <translation>die Anzahl der Modelle ist %1, die Datei enthält aber %2</translation>
    </message>
    <message>
        <source>a model has voxels but no size</source>
        <translation>ein Modell hat Voxel, aber keine Größe</translation>
    </message>
    <message>
        <source>the count of voxels is %1, and the chunk holds %2</source>
        <translation>die Anzahl der Voxel ist %1, der Chunk enthält aber %2</translation>
    </message>
    <message>
        <source>children</source>
        <translation>Kindknoten</translation>
    </message>
    <message>
        <source>a model has two sizes</source>
        <translation>ein Modell hat zwei Größen</translation>
    </message>
    <message>
        <source>a model has a side of %1, where the most is %2</source>
        <translation>ein Modell hat die Seitenlänge %1, erlaubt ist höchstens %2</translation>
    </message>
    <message>
        <source>a second node has the number %1</source>
        <translation>ein zweiter Knoten hat die Nummer %1</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>it is a SLAB6 or Voxlap model, and only MagicaVoxel&apos;s .vox is read</source>
        <translation>dies ist ein SLAB6- oder Voxlap-Modell; gelesen wird nur .vox von MagicaVoxel</translation>
    </message>
    <message>
        <source>it starts with “%1”, where a MagicaVoxel file has “VOX ”</source>
        <translation>die Datei beginnt mit „%1“, eine MagicaVoxel-Datei dagegen mit „VOX “</translation>
    </message>
    <message>
        <source>the file is cut short at byte %1, in its header</source>
        <translation>die Datei bricht bei Byte %1 im Header ab</translation>
    </message>
    <message>
        <source>the version is %1, and only 150 and 200 are read</source>
        <translation>die Version ist %1; gelesen werden nur 150 und 200</translation>
    </message>
    <message>
        <source>the chunk “MAIN” is missing</source>
        <translation>der Chunk „MAIN“ fehlt</translation>
    </message>
    <message>
        <source>the file is cut short at byte %1 of %2</source>
        <translation>die Datei bricht bei Byte %1 von %2 ab</translation>
    </message>
    <message>
        <source>%1 voxels do not fit into the 2 GiB of a .vox file</source>
        <translation>%1 Voxel passen nicht in die 2 GiB einer .vox-Datei</translation>
    </message>
    <message>
        <source>it is not a ZIP archive, or it is cut short</source>
        <translation>die Datei ist kein ZIP-Archiv oder unvollständig</translation>
    </message>
    <message>
        <source>it cannot be opened as a ZIP archive: %1</source>
        <translation>die Datei lässt sich nicht als ZIP-Archiv öffnen: %1</translation>
    </message>
    <message>
        <source>it cannot be unpacked: %1</source>
        <translation>Entpacken nicht möglich: %1</translation>
    </message>
    <message>
        <source>it is too large: its %1 bytes pass the limit of %2 MiB</source>
        <translation>zu groß: %1 Bytes überschreiten die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>its size is not the %1 bytes that the archive claims</source>
        <translation>die Größe entspricht nicht den im Archiv angegebenen %1 Bytes</translation>
    </message>
    <message>
        <source>its source could be cut into only %1 pieces; lower pieces, or mend where it crosses itself</source>
        <translation>die Quelle ließ sich nur in %1 Stücke zerteilen; pieces verringern oder ihre Selbstüberschneidungen beheben</translation>
    </message>
    <message>
        <source>the region misses the solid, so nothing breaks</source>
        <translation>der Bereich verfehlt den Festkörper, daher zerbricht nichts</translation>
    </message>
    <message>
        <source>it is in %1 separate pieces before it is cut</source>
        <translation>die Quelle besteht schon vor dem Zerteilen aus %1 getrennten Stücken</translation>
    </message>
    <message>
        <source>the region lies wholly inside the solid; move it to the surface</source>
        <translation>der Bereich liegt ganz im Inneren des Festkörpers; ihn an die Oberfläche verschieben</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, ist aber %4</translation>
    </message>
    <message>
        <source>quilt %1: %2</source>
        <translation>Quilt %1: %2</translation>
    </message>
    <message>
        <source>quilt %1 uses point %2, but there are %3</source>
        <translation>Quilt %1 verwendet Punkt %2, es gibt aber nur %3</translation>
    </message>
    <message>
        <source>control point %1 is not finite, or too far out</source>
        <translation>Kontrollpunkt %1 ist nicht endlich oder liegt zu weit außen</translation>
    </message>
    <message>
        <source>it has a degree outside 1 to %1</source>
        <translation>ein Grad liegt nicht zwischen 1 und %1</translation>
    </message>
    <message>
        <source>its count of patches or of seams does not fit its size</source>
        <translation>die Anzahl der Patches oder Nähte passt nicht zur Größe</translation>
    </message>
    <message>
        <source>its knots do not make %1 patches</source>
        <translation>die Knotenwerte ergeben nicht %1 Patches</translation>
    </message>
    <message>
        <source>a detail layer lies outside it, or does not fit its size</source>
        <translation>eine Detailschicht liegt außerhalb oder passt nicht zu ihrer Größe</translation>
    </message>
    <message>
        <source>it lists %1 points, which does not fit its size</source>
        <translation>es sind %1 Punkte aufgeführt, was nicht zur Größe passt</translation>
    </message>
    <message>
        <source>“%1” needs a finite value for each of %2 points</source>
        <translation>„%1“ braucht für jeden der %2 Punkte einen endlichen Wert</translation>
    </message>
    <message>
        <source>its dialect is %1, and only Quake 3&apos;s IBSP 46 is read</source>
        <translation>der Dialekt ist %1; gelesen wird nur IBSP 46 von Quake 3</translation>
    </message>
    <message>
        <source>it starts with “%1”, where a Quake 3 map has “IBSP”</source>
        <translation>die Datei beginnt mit „%1“, eine Quake-3-Map dagegen mit „IBSP“</translation>
    </message>
    <message>
        <source>the lump “%1” has a negative offset or length</source>
        <translation>Offset oder Länge des Lumps „%1“ ist negativ</translation>
    </message>
    <message>
        <source>the file is cut short at byte %1: the lump “%2” runs to byte %3</source>
        <translation>die Datei bricht bei Byte %1 ab: der Lump „%2“ reicht bis Byte %3</translation>
    </message>
    <message>
        <source>the lump “%1” has %2 bytes, which is no whole number of records of %3</source>
        <translation>der Lump „%1“ hat %2 Bytes, was keine ganze Zahl von Datensätzen der Größe %3 ergibt</translation>
    </message>
    <message>
        <source>it uses records %1 to %2 of the lump “%3”, which has %4</source>
        <translation>verwendet werden die Datensätze %1 bis %2 des Lumps „%3“, der aber nur %4 hat</translation>
    </message>
    <message>
        <source>its type, %1, is unknown</source>
        <translation>der Typ %1 ist unbekannt</translation>
    </message>
    <message>
        <source>a vertex is not finite, or too far out</source>
        <translation>ein Vertex ist nicht endlich oder liegt zu weit außen</translation>
    </message>
    <message>
        <source>a patch of %1 by %2 points needs odd sides from 3, within its %3 vertices</source>
        <translation>ein Patch aus %1 mal %2 Punkten braucht ungerade Seitenlängen ab 3 und muss mit seinen %3 Vertices auskommen</translation>
    </message>
    <message>
        <source>its %1 corners make no whole number of triangles</source>
        <translation>%1 Ecken ergeben keine ganze Zahl von Dreiecken</translation>
    </message>
    <message>
        <source>a triangle has the index %1, but there are %2 vertices</source>
        <translation>ein Dreieck hat den Index %1, es gibt aber nur %2 Vertices</translation>
    </message>
    <message>
        <source>face %1: %2</source>
        <translation>Fläche %1: %2</translation>
    </message>
    <message>
        <source>its faces pass the limit of %1 vertices</source>
        <translation>die Flächen überschreiten die Grenze von %1 Vertices</translation>
    </message>
    <message>
        <source>model %1: %2</source>
        <translation>Modell %1: %2</translation>
    </message>
    <message>
        <source>it has more than %1 shaders</source>
        <translation>es gibt mehr als %1 Shader</translation>
    </message>
    <message>
        <source>it has no patches, and its %1 brushes are not read</source>
        <translation>die Datei enthält keine Patches, und ihre %1 Brushes werden nicht gelesen</translation>
    </message>
    <message>
        <source>1 brush was passed over, as only patches are read</source>
        <translation>1 Brush wurde übersprungen, da nur Patches gelesen werden</translation>
    </message>
    <message>
        <source>%1 brushes were passed over, as only patches are read</source>
        <translation>%1 Brushes wurden übersprungen, da nur Patches gelesen werden</translation>
    </message>
    <message>
        <source>“%1” blocks were passed over (%2 in all)</source>
        <translation>„%1“-Blöcke wurden übersprungen (insgesamt %2)</translation>
    </message>
    <message>
        <source>a key in quotes or a brace</source>
        <translation>ein Schlüssel in Anführungszeichen oder eine geschweifte Klammer</translation>
    </message>
    <message>
        <source>a value in quotes</source>
        <translation>ein Wert in Anführungszeichen</translation>
    </message>
    <message>
        <source>a patch&apos;s side must be an odd number of points from 3 to %1, not %2</source>
        <translation>die Seite eines Patches muss eine ungerade Punktanzahl von 3 bis %1 haben, nicht %2</translation>
    </message>
    <message>
        <source>column %1 of %2</source>
        <translation>Spalte %1 von %2</translation>
    </message>
    <message>
        <source>point %1 of %2</source>
        <translation>Punkt %1 von %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>the file is cut short where %1 should be</source>
        <translation>die Datei bricht vorzeitig ab; erwartet: %1</translation>
    </message>
    <message>
        <source>that would cut through a detail layer: select points beside it, or remove it first</source>
        <translation>das würde eine Detailschicht durchschneiden: Punkte daneben auswählen oder die Schicht zuerst entfernen</translation>
    </message>
    <message>
        <source>there is no open end to cap: select a surface with a curved side that no other quilt shares</source>
        <translation>es gibt kein offenes Ende für einen Deckel: eine Oberfläche mit einer gekrümmten Seite auswählen, an die kein anderer Quilt anschließt</translation>
    </message>
    <message>
        <source>the surface lies in the mirror: choose another plane</source>
        <translation>die Oberfläche liegt in der Spiegelebene: eine andere Ebene wählen</translation>
    </message>
    <message>
        <source>select two or more points along an open side, or mirror about an axis</source>
        <translation>mindestens zwei Punkte entlang einer offenen Seite auswählen oder an einer Achse spiegeln</translation>
    </message>
    <message>
        <source>that side does not lie in one plane: flatten it first, or mirror about an axis</source>
        <translation>diese Seite liegt nicht in einer Ebene: sie zuerst begradigen oder an einer Achse spiegeln</translation>
    </message>
    <message>
        <source>select two or more points along a side that no other quilt shares</source>
        <translation>mindestens zwei Punkte entlang einer Seite auswählen, an die kein anderer Quilt anschließt</translation>
    </message>
    <message>
        <source>a closed line cannot be straight: select the ends of a part of it</source>
        <translation>eine geschlossene Linie kann nicht gerade sein: die Enden eines Teilstücks auswählen</translation>
    </message>
    <message>
        <source>select two or more points along one row or column</source>
        <translation>mindestens zwei Punkte entlang einer Zeile oder Spalte auswählen</translation>
    </message>
    <message>
        <source>a new line must lie between the sides of its patch</source>
        <translation>eine neue Linie muss zwischen den Seiten ihres Patches liegen</translation>
    </message>
    <message>
        <source>select a row or a column inside a quilt to split it there</source>
        <translation>eine Zeile oder Spalte im Inneren eines Quilts auswählen, um ihn dort zu teilen</translation>
    </message>
    <message>
        <source>the degree is %1 already, which is the highest</source>
        <translation>der Grad ist bereits %1, höher geht es nicht</translation>
    </message>
    <message>
        <source>these are Bézier patches already: select points of a B-spline or NURBS surface</source>
        <translation>dies sind bereits Bézier-Patches: Punkte einer B-Spline- oder NURBS-Fläche auswählen</translation>
    </message>
    <message>
        <source>a neighbouring quilt ends at that line, so deleting it would open a crack: unweld them first</source>
        <translation>an dieser Linie endet ein benachbarter Quilt, das Löschen würde also eine Lücke öffnen: zuerst die Verschweißung lösen</translation>
    </message>
    <message>
        <source>that would leave too few patches: select fewer lines, or delete the whole quilt</source>
        <translation>es blieben zu wenige Patches übrig: weniger Linien auswählen oder den ganzen Quilt löschen</translation>
    </message>
    <message>
        <source>a detail layer with points moved sideways cannot be transposed: remove it first</source>
        <translation>eine Detailschicht mit seitlich verschobenen Punkten lässt sich nicht transponieren: sie zuerst entfernen</translation>
    </message>
    <message>
        <source>the weights there are too unequal for that: make them more alike first</source>
        <translation>die Gewichte sind dort zu ungleich: sie zuerst einander angleichen</translation>
    </message>
    <message>
        <source>it would have more than %1 control points: select fewer</source>
        <translation>es entstünden mehr als %1 Kontrollpunkte: weniger auswählen</translation>
    </message>
    <message>
        <source>select points on a line where two patches meet</source>
        <translation>Punkte auf einer Linie auswählen, an der zwei Patches zusammentreffen</translation>
    </message>
    <message>
        <source>seams are smooth all round a corner only where four patches meet: select fewer seams, or make the ones beside them G0</source>
        <translation>rund um eine Ecke können nur dann alle Nähte glatt sein, wenn dort vier Patches zusammentreffen: weniger Nähte auswählen oder die benachbarten auf G0 setzen</translation>
    </message>
    <message>
        <source>select points on a seam that is G1 or C1</source>
        <translation>Punkte auf einer G1- oder C1-Naht auswählen</translation>
    </message>
    <message>
        <source>the thickness must be more than zero</source>
        <translation>die Dicke muss größer als null sein</translation>
    </message>
    <message>
        <source>select two or more points to weld into one</source>
        <translation>mindestens zwei Punkte auswählen, um sie zu einem zu verschweißen</translation>
    </message>
    <message>
        <source>no two points are within %1 of each other: raise the distance</source>
        <translation>keine zwei Punkte liegen höchstens %1 auseinander: den Abstand erhöhen</translation>
    </message>
    <message>
        <source>these points are not welded: select some where quilts meet</source>
        <translation>diese Punkte sind nicht verschweißt: Punkte auswählen, an denen Quilts zusammentreffen</translation>
    </message>
    <message>
        <source>it is closed that way already: select a quilt that is open</source>
        <translation>in dieser Richtung bereits geschlossen: einen offenen Quilt auswählen</translation>
    </message>
    <message>
        <source>it is open already: select a cylinder or a torus</source>
        <translation>bereits offen: einen Zylinder oder Torus auswählen</translation>
    </message>
    <message>
        <source>a brush needs a material from 1 to 255</source>
        <translation>ein Pinsel braucht ein Material von 1 bis 255</translation>
    </message>
    <message>
        <source>a face must look along one axis</source>
        <translation>eine Fläche muss entlang einer Achse zeigen</translation>
    </message>
    <message>
        <source>a brush must be 1 to %1 voxels wide</source>
        <translation>ein Pinsel muss 1 bis %1 Voxel breit sein</translation>
    </message>
    <message>
        <source>the fill would run out of the volume</source>
        <translation>die Füllung würde aus dem Volumen auslaufen</translation>
    </message>
    <message>
        <source>the palette is full, so the nearest colours stand in for %1 of the materials</source>
        <translation>die Palette ist voll, daher werden %1 der Materialien durch die ähnlichsten Farben ersetzt</translation>
    </message>
    <message>
        <source>a filter makes 0 to %1 passes</source>
        <translation>ein Filter macht 0 bis %1 Durchgänge</translation>
    </message>
    <message>
        <source>the distance of a filter must be 0 to %1 voxels</source>
        <translation>der Abstand eines Filters muss 0 bis %1 Voxel betragen</translation>
    </message>
    <message>
        <source>noise needs a size of at least %1 voxels and 1 to %2 octaves</source>
        <translation>Rauschen braucht eine Größe von mindestens %1 Voxeln und 1 bis %2 Oktaven</translation>
    </message>
    <message>
        <source>a weight of the kernel is too large or not a number</source>
        <translation>ein Gewicht der Faltungsmatrix ist zu groß oder keine Zahl</translation>
    </message>
    <message>
        <source>the transform flattens the voxels</source>
        <translation>die Transformation drückt die Voxel flach</translation>
    </message>
    <message>
        <source>the strength of a brush must be from 0 to 1</source>
        <translation>die Stärke eines Pinsels muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>the plane of a brush is not finite</source>
        <translation>die Ebene eines Pinsels ist nicht endlich</translation>
    </message>
    <message>
        <source>a terrain must be at least one voxel wide</source>
        <translation>ein Gelände muss mindestens ein Voxel breit sein</translation>
    </message>
    <message>
        <source>the radius of a ball must be above 0</source>
        <translation>der Radius einer Kugel muss größer als 0 sein</translation>
    </message>
    <message>
        <source>the surface has more than %1 materials</source>
        <translation>die Oberfläche hat mehr als %1 Materialien</translation>
    </message>
    <message>
        <source>a relaxed surface takes from 0 to %1 iterations, not %2</source>
        <translation>eine entspannte Oberfläche erlaubt 0 bis %1 Iterationen, nicht %2</translation>
    </message>
    <message>
        <source>the distance to simplify by must be 0 or more</source>
        <translation>der Abstand zum Vereinfachen muss mindestens 0 sein</translation>
    </message>
    <message>
        <source>voxels cannot be %1 m wide</source>
        <translation>Voxel können nicht %1 m breit sein</translation>
    </message>
    <message>
        <source>its source encloses nothing</source>
        <translation>die Quelle umschließt nichts</translation>
    </message>
    <message>
        <source>its source was rebuilt from voxels of %1 m, to make one solid of it</source>
        <translation>die Quelle wurde aus Voxeln von %1 m neu aufgebaut, damit sie einen einzigen Festkörper bildet</translation>
    </message>
    <message>
        <source>its source is open along %1 edges; turn on repair to close it</source>
        <translation>die Quelle ist an %1 Kanten offen; zum Schließen repair einschalten</translation>
    </message>
    <message>
        <source>its source was open, and the holes were filled</source>
        <translation>die Quelle war offen, und die Löcher wurden gefüllt</translation>
    </message>
    <message>
        <source>the shells of its source overlap; turn on repair to merge them</source>
        <translation>die Schalen der Quelle überlappen sich; zum Vereinigen repair einschalten</translation>
    </message>
    <message>
        <source>its source has no faces</source>
        <translation>die Quelle hat keine Flächen</translation>
    </message>
    <message>
        <source>degree %1 needs at least %2 points, not %3</source>
        <translation>Grad %1 braucht mindestens %2 Punkte, nicht %3</translation>
    </message>
    <message>
        <source>%1 points of degree %2 need %3 knots, not %4</source>
        <translation>%1 Punkte brauchen bei Grad %2 genau %3 Knotenwerte, nicht %4</translation>
    </message>
    <message>
        <source>knot %1 is not finite, or too large</source>
        <translation>Knotenwert %1 ist nicht endlich oder zu groß</translation>
    </message>
    <message>
        <source>knot %1 is less than the one before it</source>
        <translation>Knotenwert %1 ist kleiner als der vorige</translation>
    </message>
    <message>
        <source>the knots leave no span between the start and the end</source>
        <translation>die Knotenwerte lassen zwischen Anfang und Ende keinen Abschnitt übrig</translation>
    </message>
    <message>
        <source>the knot %1 is repeated more than the degree, %2, allows</source>
        <translation>der Knotenwert %1 wiederholt sich öfter, als Grad %2 erlaubt</translation>
    </message>
    <message>
        <source>%1 points make no whole number of spans of degree %2</source>
        <translation>%1 Punkte ergeben keine ganze Zahl von Abschnitten vom Grad %2</translation>
    </message>
    <message>
        <source>there are %1 weights for %2 points</source>
        <translation>es gibt %1 Gewichte für %2 Punkte</translation>
    </message>
    <message>
        <source>weight %1 must be from %2 to %3, not %4</source>
        <translation>Gewicht %1 muss zwischen %2 und %3 liegen, ist aber %4</translation>
    </message>
    <message>
        <source>the detail of one patch would pass the limit of %1 added points; raise “tolerance”</source>
        <translation>die Details eines Patches würden die Grenze von %1 zusätzlichen Punkten überschreiten; „tolerance“ erhöhen</translation>
    </message>
    <message>
        <source>%1 displaced triangles would pass the limit of %2</source>
        <translation>%1 Dreiecke mit Displacement würden die Grenze von %2 überschreiten</translation>
    </message>
    <message>
        <source>one patch would pass the limit of %1 triangles, or of %2 along a side</source>
        <translation>ein Patch würde die Grenze von %1 Dreiecken oder von %2 entlang einer Seite überschreiten</translation>
    </message>
    <message>
        <source>%1; raise “tolerance”</source>
        <translation>%1; „tolerance“ erhöhen</translation>
    </message>
    <message>
        <source>the faces and tubes would pass through chunks of voxels more than %1 times; raise %2</source>
        <translation>die Flächen und Röhren würden mehr als %1-mal durch Voxel-Chunks verlaufen; %2 erhöhen</translation>
    </message>
    <message>
        <source>parts that are thinner than a voxel were lost; lower %1 to keep them</source>
        <translation>Teile, die dünner als ein Voxel sind, gingen verloren; %1 verringern, um sie zu erhalten</translation>
    </message>
    <message>
        <source>voxels cannot lie more than %1 voxels from the origin; raise %2</source>
        <translation>Voxel können nicht mehr als %1 Voxel vom Ursprung entfernt liegen; %2 erhöhen</translation>
    </message>
    <message>
        <source>the holes and cracks would be %1 voxels long, and the limit is %2; raise %3</source>
        <translation>die Löcher und Risse wären %1 Voxel lang, die Grenze liegt bei %2; %3 erhöhen</translation>
    </message>
    <message>
        <source>%1 must be above 0</source>
        <translation>%1 muss größer als 0 sein</translation>
    </message>
    <message>
        <source>nothing is as thick as a voxel; lower %1</source>
        <translation>nichts ist so dick wie ein Voxel; %1 verringern</translation>
    </message>
    <message>
        <source>voxels cannot lie more than %1 voxels from the origin</source>
        <translation>Voxel können nicht mehr als %1 Voxel vom Ursprung entfernt liegen</translation>
    </message>
    <message>
        <source>the voxels would take %1 GiB, and the limit is %2 GiB</source>
        <translation>die Voxel würden %1 GiB belegen, die Grenze liegt bei %2 GiB</translation>
    </message>
    <message>
        <source>%1; raise %2</source>
        <translation>%1; %2 erhöhen</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>a list for “%1”</source>
        <translation>eine Liste für „%1“</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a smaller number</source>
        <translation>eine kleinere Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>three numbers in brackets</source>
        <translation>drei Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, not %3</source>
        <translation>erwartet wird eine Zahl von %1 bis %2, nicht %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>expected two numbers in brackets</source>
        <translation>erwartet werden zwei Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>expected G0, G1, C1 or C2, not “%1”</source>
        <translation>erwartet wird G0, G1, C1 oder C2, nicht „%1“</translation>
    </message>
    <message>
        <source>an index cannot be %1</source>
        <translation>ein Index kann nicht %1 sein</translation>
    </message>
    <message>
        <source>expected %1 numbers in brackets</source>
        <translation>erwartet werden %1 Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>expected a list in brackets</source>
        <translation>erwartet wird eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>a width or a depth is negative</source>
        <translation>eine Breite oder Tiefe ist negativ</translation>
    </message>
    <message>
        <source>%1 is not the index of a node</source>
        <translation>%1 ist nicht der Index eines Knotens</translation>
    </message>
    <message>
        <source>the scale must be above 0</source>
        <translation>die Skalierung muss größer als 0 sein</translation>
    </message>
    <message>
        <source>the radius must be above 0</source>
        <translation>der Radius muss größer als 0 sein</translation>
    </message>
    <message>
        <source>the last number must be 1 to paint, or 0 to erase</source>
        <translation>die letzte Zahl muss 1 (malen) oder 0 (radieren) sein</translation>
    </message>
    <message>
        <source>item %1 is not finite, or too large</source>
        <translation>Eintrag %1 ist nicht endlich oder zu groß</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>%1 control points</source>
        <translation>%1 Kontrollpunkte</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 Zahlen</translation>
    </message>
    <message>
        <source>%1 kept smooth</source>
        <translation>%1 glatt gehalten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>%1 placed</source>
        <translation>%1 gesetzt</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>there is no earlier image %1</source>
        <translation>es gibt kein früheres Bild %1</translation>
    </message>
    <message>
        <source>“%1” is not a plain file name</source>
        <translation>„%1“ ist kein reiner Dateiname</translation>
    </message>
    <message>
        <source>a material&apos;s colour is out of range</source>
        <translation>die Farbe eines Materials liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>it does not match the file_vertices of every piece</source>
        <translation>der Wert passt nicht zu den file_vertices aller Stücke</translation>
    </message>
    <message>
        <source>piece %1</source>
        <translation>Stück %1</translation>
    </message>
    <message>
        <source>One piece</source>
        <translation>Ein Stück</translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation>%1 Stücke</translation>
    </message>
    <message>
        <source>expected two whole numbers in brackets</source>
        <translation>erwartet werden zwei ganze Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>quilt %1</source>
        <translation>Quilt %1</translation>
    </message>
    <message>
        <source>data could not be compressed: %1</source>
        <translation>Daten konnten nicht komprimiert werden: %1</translation>
    </message>
    <message>
        <source>its count is negative, or passes the limit of 2 GiB</source>
        <translation>die Anzahl ist negativ oder überschreitet die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>its compressed data is damaged, or does not hold %1 values</source>
        <translation>die komprimierten Daten sind beschädigt oder enthalten nicht %1 Werte</translation>
    </message>
    <message>
        <source>expected a colour such as #80c0ff</source>
        <translation>erwartet wird eine Farbe wie #80c0ff</translation>
    </message>
    <message>
        <source>a palette has at most %1 materials, not %2</source>
        <translation>eine Palette hat höchstens %1 Materialien, nicht %2</translation>
    </message>
    <message>
        <source>material %1</source>
        <translation>Material %1</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 Materialien</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”</source>
        <translation>%1 kann nicht „%2“ sein</translation>
    </message>
    <message>
        <source>One clip</source>
        <translation>Ein Clip</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 Clips</translation>
    </message>
    <message>
        <source>chunk %1 lies off the grid</source>
        <translation>Chunk %1 liegt außerhalb des Rasters</translation>
    </message>
    <message>
        <source>two chunks have the same place</source>
        <translation>zwei Chunks liegen an derselben Stelle</translation>
    </message>
    <message>
        <source>its chunks do not match the lengths of its arrays</source>
        <translation>die Chunks passen nicht zu den Längen der Arrays</translation>
    </message>
    <message>
        <source>a crossing lies outside its chunk</source>
        <translation>ein Schnittpunkt liegt außerhalb seines Chunks</translation>
    </message>
    <message>
        <source>expected [x, y, z, material]</source>
        <translation>erwartet wird [x, y, z, Material]</translation>
    </message>
    <message>
        <source>there is no material %1</source>
        <translation>es gibt kein Material %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>this renumbers the control points of “%1”, and some have keyframes; clear their animation first</source>
        <translation>dadurch würden die Kontrollpunkte von „%1“ neu nummeriert, und einige haben Keyframes; zuerst deren Animation löschen</translation>
    </message>
    <message>
        <source>its input “%1” has an error</source>
        <translation>die Eingabe „%1“ hat einen Fehler</translation>
    </message>
    <message>
        <source>its input “%1” must give %2</source>
        <translation>die Eingabe „%1“ muss %2 liefern</translation>
    </message>
    <message>
        <source>it is scaled to nothing along an axis</source>
        <translation>entlang einer Achse auf null skaliert</translation>
    </message>
    <message>
        <source>it needs an object as its input “%1”</source>
        <translation>als Eingabe „%1“ wird ein Objekt benötigt</translation>
    </message>
    <message>
        <source>a mesh</source>
        <translation>ein Mesh</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>a curve</source>
        <translation>eine Kurve</translation>
    </message>
    <message>
        <source>instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1: there is no geometry to write</source>
        <translation>%1: es gibt keine Geometrie zum Schreiben</translation>
    </message>
    <message>
        <source>Wavefront OBJ</source>
        <translation>Wavefront OBJ</translation>
    </message>
    <message>
        <source>OBJ with merged blocks</source>
        <translation>OBJ mit vereinten Blöcken</translation>
    </message>
    <message>
        <source>Free-form OBJ</source>
        <translation>Freiform-OBJ</translation>
    </message>
    <message>
        <source>Quake 3 map source</source>
        <translation>Quake-3-Map-Quelldatei</translation>
    </message>
    <message>
        <source>Bézier patches</source>
        <translation>Bézier-Patches</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>STL mesh</source>
        <translation>STL-Mesh</translation>
    </message>
    <message>
        <source>PLY mesh or points</source>
        <translation>PLY-Mesh oder -Punkte</translation>
    </message>
    <message>
        <source>glTF binary</source>
        <translation>glTF (binär)</translation>
    </message>
    <message>
        <source>USD text</source>
        <translation>USD (Text)</translation>
    </message>
    <message>
        <source>%1: faces can be merged only in an OBJ file of polygons</source>
        <translation>%1: Flächen lassen sich nur in einer OBJ-Datei aus Polygonen vereinen</translation>
    </message>
    <message>
        <source>%1: only an OBJ file can be free-form</source>
        <translation>%1: Freiform ist nur bei OBJ-Dateien möglich</translation>
    </message>
    <message>
        <source>%1: its suffix must be one of %2, %3</source>
        <translation>%1: die Endung muss eine der folgenden sein: %2, %3</translation>
    </message>
    <message>
        <source>%1: several frames need #### in the name, for their numbers</source>
        <translation>%1: bei mehreren Frames muss der Name #### für deren Nummern enthalten</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>dies ist ein Ordner oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>it is larger than the limit of 4 GiB</source>
        <translation>die Datei überschreitet die Grenze von 4 GiB</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>its textures pass the limit of %1 MiB, so some were left out</source>
        <translation>die Texturen überschreiten die Grenze von %1 MiB, daher wurden einige ausgelassen</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 in %2: %3</translation>
    </message>
    <message>
        <source>it may have at most %1 pixels a side</source>
        <translation>erlaubt sind höchstens %1 Pixel pro Seite</translation>
    </message>
    <message>
        <source>it cannot be read as an image: %1</source>
        <translation>nicht als Bild lesbar: %1</translation>
    </message>
    <message>
        <source>it is in none of the formats that Formwright reads (%1)</source>
        <translation>die Datei hat keines der Formate, die Formwright liest (%1)</translation>
    </message>
    <message>
        <source>Formwright project</source>
        <translation>Formwright-Projekt</translation>
    </message>
    <message>
        <source>Quake 3 map</source>
        <translation>Quake-3-Map</translation>
    </message>
    <message>
        <source>Quake 3 archive</source>
        <translation>Quake-3-Archiv</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>glTF-Szene</translation>
    </message>
    <message>
        <source>PLY mesh</source>
        <translation>PLY-Mesh</translation>
    </message>
    <message>
        <source>OFF mesh</source>
        <translation>OFF-Mesh</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it has no entries, so none named “%1”</source>
        <translation>die Datei hat keine Einträge, also auch keinen namens „%1“</translation>
    </message>
    <message>
        <source>the number %1 is not finite</source>
        <translation>die Zahl %1 ist nicht endlich</translation>
    </message>
    <message>
        <source>the text is cut short</source>
        <translation>der Text bricht vorzeitig ab</translation>
    </message>
    <message>
        <source>this is not valid JSON, at “%1”</source>
        <translation>ungültiges JSON bei „%1“</translation>
    </message>
    <message>
        <source>%1: this linked file is missing</source>
        <translation>%1: diese verknüpfte Datei fehlt</translation>
    </message>
    <message>
        <source>%1: its lines are left out, as the format holds only faces</source>
        <translation>%1: die Linien werden ausgelassen, da das Format nur Flächen speichert</translation>
    </message>
    <message>
        <source>%1: it is left out, as the file holds instances as points; export it alone</source>
        <translation>%1: wird ausgelassen, da die Datei Instanzen als Punkte speichert; das Objekt einzeln exportieren</translation>
    </message>
    <message>
        <source>no faces were merged, as no object&apos;s surface is blocks</source>
        <translation>es wurden keine Flächen vereint, da kein Objekt eine Oberfläche aus Blöcken hat</translation>
    </message>
    <message>
        <source>it has no materials</source>
        <translation>enthält keine Materialien</translation>
    </message>
    <message>
        <source>the texture “%1” was not found</source>
        <translation>die Textur „%1“ wurde nicht gefunden</translation>
    </message>
    <message>
        <source>the material library “%1” was not found</source>
        <translation>die Materialbibliothek „%1“ wurde nicht gefunden</translation>
    </message>
    <message>
        <source>its curves and surfaces pass the limit of %1 objects</source>
        <translation>die Kurven und Oberflächen überschreiten die Grenze von %1 Objekten</translation>
    </message>
    <message>
        <source>%1: it was left out, as the format holds only patches</source>
        <translation>%1: wurde ausgelassen, da das Format nur Patches speichert</translation>
    </message>
    <message>
        <source>the format holds only patches, and there are none to write</source>
        <translation>das Format speichert nur Patches, und es gibt keine zum Schreiben</translation>
    </message>
    <message>
        <source>%1: its displacement was left out, as the format cannot hold it</source>
        <translation>%1: das Displacement wurde ausgelassen, da das Format es nicht speichern kann</translation>
    </message>
    <message>
        <source>%1: its caps were left out, as they are not patches</source>
        <translation>%1: die Deckel wurden ausgelassen, da sie keine Patches sind</translation>
    </message>
    <message>
        <source>%1: its detail layers were left out, as the format cannot hold them</source>
        <translation>%1: die Detailschichten wurden ausgelassen, da das Format sie nicht speichern kann</translation>
    </message>
    <message>
        <source>it is not a crack pattern</source>
        <translation>die Datei ist kein Rissmuster</translation>
    </message>
    <message>
        <source>an id must be 1 or more</source>
        <translation>eine ID muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>“%1” must be in braces</source>
        <translation>„%1“ muss in geschweiften Klammern stehen</translation>
    </message>
    <message>
        <source>the input “%1” takes one object</source>
        <translation>die Eingabe „%1“ nimmt nur ein Objekt auf</translation>
    </message>
    <message>
        <source>object “%1”</source>
        <translation>Objekt „%1“</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>it is not a Formwright project</source>
        <translation>die Datei ist kein Formwright-Projekt</translation>
    </message>
    <message>
        <source>it has format version %1, and this Formwright reads up to version %2</source>
        <translation>die Datei hat die Formatversion %1, dieses Formwright liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>there is no format version %1</source>
        <translation>es gibt keine Formatversion %1</translation>
    </message>
    <message>
        <source>this version does not know the kind “%1”; the object is kept, but makes nothing</source>
        <translation>diese Version kennt die Objektart „%1“ nicht; das Objekt bleibt erhalten, erzeugt aber nichts</translation>
    </message>
    <message>
        <source>this version keeps but does not use: %1</source>
        <translation>von dieser Version beibehalten, aber nicht verwendet: %1</translation>
    </message>
    <message>
        <source>it has no faces or patches</source>
        <translation>es sind weder Flächen noch Patches vorhanden</translation>
    </message>
    <message>
        <source>it holds no compiled map, which would be maps/NAME.bsp</source>
        <translation>das Archiv enthält keine kompilierte Map (maps/NAME.bsp)</translation>
    </message>
    <message>
        <source>it holds no map “%1”; give --entry one of %2</source>
        <translation>das Archiv enthält keine Map „%1“; mit --entry eine der folgenden angeben: %2</translation>
    </message>
    <message>
        <source>it holds %1 maps, so choose one with --entry: %2</source>
        <translation>das Archiv enthält %1 Maps; mit --entry eine davon wählen: %2</translation>
    </message>
    <message>
        <source>no texture was found beside it for %1 of its %2 shaders, such as “%3”</source>
        <translation>für %1 der %2 Shader, etwa „%3“, wurde neben der Datei keine Textur gefunden</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translation>eine Textur wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>expected smooth, linear or hold, not “%1”</source>
        <translation>erwartet wird smooth, linear oder hold, nicht „%1“</translation>
    </message>
    <message>
        <source>expected a list of at least one keyframe</source>
        <translation>erwartet wird eine Liste mit mindestens einem Keyframe</translation>
    </message>
    <message>
        <source>the frames must rise, within 0 to %1</source>
        <translation>die Frames müssen ansteigen und zwischen 0 und %1 liegen</translation>
    </message>
    <message>
        <source>the keyframes of “%1”</source>
        <translation>die Keyframes von „%1“</translation>
    </message>
    <message>
        <source>%1: it is left out, as it has no voxels</source>
        <translation>%1: wird ausgelassen, da keine Voxel vorhanden sind</translation>
    </message>
    <message>
        <source>%1: it is scaled to nothing along an axis</source>
        <translation>%1: entlang einer Achse auf null skaliert</translation>
    </message>
    <message>
        <source>no object has voxels; add a Voxelize to a mesh first</source>
        <translation>kein Objekt hat Voxel; einem Mesh zuerst eine Voxelisierung hinzufügen</translation>
    </message>
    <message>
        <source>it has no geometry</source>
        <translation>es ist keine Geometrie vorhanden</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Einschlag</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Trockenrisse</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>its cracks are too fine to carve so far from the source&apos;s origin</source>
        <translation>die Risse sind zu fein, um sie so weit vom Ursprung der Quelle einzukerben</translation>
    </message>
    <message>
        <source>Length of cracks, m</source>
        <translation>Risslänge, m</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>The pattern that is generated, to suit the object, while there are no nodes.</source>
        <translation>Das Muster, das passend zum Objekt erzeugt wird, solange es keine Knoten gibt.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Each is [x, y, width, depth], in metres. The width is from rim to rim.</source>
        <translation>Jeweils [x, y, Breite, Tiefe] in Metern. Die Breite gilt von Rand zu Rand.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>The pairs of nodes that a crack runs between, counted from 0.</source>
        <translation>Die Knotenpaare, zwischen denen ein Riss verläuft, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Each pins one more pattern to the surface: a node, the three numbers of its at, its turn, its scale, and the three of its facing.</source>
        <translation>Jeder heftet ein weiteres Muster an die Oberfläche: ein Knoten, drei Zahlen für die Stelle, die Drehung, die Skalierung und drei Zahlen für die Ausrichtung.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>How much the copies differ in size.</source>
        <translation>Wie stark sich die Kopien in der Größe unterscheiden.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Node 0 lands on the nearest point of the surface. At the origin, a generated pattern finds a place in front.</source>
        <translation>Knoten 0 landet auf dem nächstgelegenen Punkt der Oberfläche. Im Ursprung sucht sich ein erzeugtes Muster einen Platz auf der Vorderseite.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Only faces that look this way count for that, so the pattern keeps to its side of a wall that moves. Zero lets all count.</source>
        <translation>Dafür zählen nur Flächen, die in diese Richtung zeigen, damit das Muster bei einer bewegten Wand auf seiner Seite bleibt. Bei null zählen alle.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns the pattern counter-clockwise about node 0.</source>
        <translation>Dreht das Muster gegen den Uhrzeigersinn um Knoten 0.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Multiplies the pattern&apos;s lengths, widths and depths.</source>
        <translation>Multipliziert die Längen, Breiten und Tiefen des Musters.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>How many more are scattered over the object, each turned and shaped differently.</source>
        <translation>Wie viele weitere über das Objekt verstreut werden, jede anders gedreht und geformt.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The section of the groove. A drawn one is the profile curve, from rim to rim.</source>
        <translation>Der Querschnitt der Furche. Ein gezeichneter folgt von Rand zu Rand der Profilkurve.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>How much the cracks wander, and their width varies.</source>
        <translation>Wie stark sich die Risse schlängeln und ihre Breite schwankt.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>How far the cracks have spread. Give it keyframes to let them grow.</source>
        <translation>Wie weit sich die Risse ausgebreitet haben. Mit Keyframes wachsen sie.</translation>
    </message>
    <message>
        <source>Each number gives other cracks.</source>
        <translation>Jede Zahl ergibt andere Risse.</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>Furche</translation>
    </message>
    <message>
        <source>The colour of the material “groove”.</source>
        <translation>Die Farbe des Materials „groove“.</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Risse</translation>
    </message>
    <message>
        <source>Carves a pattern of cracks into any surface.</source>
        <translation>Kerbt ein Rissmuster in eine beliebige Oberfläche.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The surface to crack.</source>
        <translation>Die Oberfläche, die Risse bekommen soll.</translation>
    </message>
    <message>
        <source>Profile curve</source>
        <translation>Profilkurve</translation>
    </message>
    <message>
        <source>The section of the groove, where the profile is Drawn.</source>
        <translation>Der Querschnitt der Furche beim Profil „Gezeichnet“.</translation>
    </message>
    <message>
        <source>it needs an image as its “mask_image”</source>
        <translation>als „mask_image“ wird ein Bild benötigt</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Bruchstücke</translation>
    </message>
    <message>
        <source>Volume, m³</source>
        <translation>Volumen, m³</translation>
    </message>
    <message>
        <source>Volumes of fragments, m³</source>
        <translation>Volumen der Bruchstücke, m³</translation>
    </message>
    <message>
        <source>Fracture</source>
        <translation>Bruch</translation>
    </message>
    <message>
        <source>Breaks any solid into closed fragments.</source>
        <translation>Zerbricht einen beliebigen Festkörper in geschlossene Bruchstücke.</translation>
    </message>
    <message>
        <source>The solid to break.</source>
        <translation>Der Festkörper, der zerbrechen soll.</translation>
    </message>
    <message>
        <source>Mask curve</source>
        <translation>Maskenkurve</translation>
    </message>
    <message>
        <source>The profile of every cut, where the mask is a drawn curve.</source>
        <translation>Das Profil jedes Schnitts, wenn die Maske eine gezeichnete Kurve ist.</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Brocken</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stücke</translation>
    </message>
    <message>
        <source>The number of fragments.</source>
        <translation>Die Anzahl der Bruchstücke.</translation>
    </message>
    <message>
        <source>Size variation</source>
        <translation>Größenvariation</translation>
    </message>
    <message>
        <source>At 0 all fragments have one volume. At 1 the largest has about 25 times that of the smallest.</source>
        <translation>Bei 0 haben alle Bruchstücke dasselbe Volumen. Bei 1 hat das größte etwa das 25-Fache des kleinsten.</translation>
    </message>
    <message>
        <source>Elongation</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>From chunks at 0 to long shards at 1.</source>
        <translation>Von Brocken bei 0 bis zu langen Splittern bei 1.</translation>
    </message>
    <message>
        <source>Each number gives other fragments.</source>
        <translation>Jede Zahl ergibt andere Bruchstücke.</translation>
    </message>
    <message>
        <source>How high the mask&apos;s profile is. At 0 every cut is flat.</source>
        <translation>Wie hoch das Profil der Maske ist. Bei 0 ist jeder Schnitt flach.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The profile of every cut, at the scale of the piece that it parts.</source>
        <translation>Das Profil jedes Schnitts, im Maßstab des Stücks, das er teilt.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rau</translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation>Wellig</translation>
    </message>
    <message>
        <source>Drawn curve</source>
        <translation>Gezeichnete Kurve</translation>
    </message>
    <message>
        <source>Height image</source>
        <translation>Höhenbild</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A grey image of the mask&apos;s heights.</source>
        <translation>Ein Graustufenbild mit den Höhen der Maske.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Moves the fragments apart. At 1 each is twice as far from the middle.</source>
        <translation>Rückt die Bruchstücke auseinander. Bei 1 ist jedes doppelt so weit von der Mitte entfernt.</translation>
    </message>
    <message>
        <source>Colour pieces</source>
        <translation>Stücke einfärben</translation>
    </message>
    <message>
        <source>Draws each fragment in a colour of its own, which is not exported.</source>
        <translation>Zeigt jedes Bruchstück in einer eigenen Farbe, die nicht exportiert wird.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Fills holes and merges shells that overlap. Without it, such a source is refused.</source>
        <translation>Füllt Löcher und vereinigt überlappende Schalen. Andernfalls wird eine solche Quelle abgelehnt.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much smaller the fragments near the impact are.</source>
        <translation>Wie viel kleiner die Bruchstücke nahe dem Einschlag sind.</translation>
    </message>
    <message>
        <source>Where it was struck.</source>
        <translation>Wo der Schlag aufgetroffen ist.</translation>
    </message>
    <message>
        <source>How far the impact reaches. 0 is a fifth of the object&apos;s size.</source>
        <translation>Wie weit der Einschlag reicht. 0 steht für ein Fünftel der Objektgröße.</translation>
    </message>
    <message>
        <source>Only there</source>
        <translation>Nur dort</translation>
    </message>
    <message>
        <source>Breaks only what lies within a ball, and leaves the rest whole.</source>
        <translation>Zerbricht nur, was innerhalb einer Kugel liegt, und lässt den Rest ganz.</translation>
    </message>
    <message>
        <source>The centre of the ball that breaks.</source>
        <translation>Der Mittelpunkt der Kugel, deren Inhalt zerbricht.</translation>
    </message>
    <message>
        <source>The radius of that ball. 0 is a fifth of the object&apos;s size.</source>
        <translation>Der Radius dieser Kugel. 0 steht für ein Fünftel der Objektgröße.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>The colour of the material “inside”.</source>
        <translation>Die Farbe des Materials „inside“.</translation>
    </message>
    <message>
        <source>it needs a curve as its input “%1”</source>
        <translation>als Eingabe „%1“ wird eine Kurve benötigt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>The colour of a source that has no materials. Unlike the object&apos;s colour, it leaves the new faces alone.</source>
        <translation>Die Farbe einer Quelle ohne Materialien. Anders als die Objektfarbe wirkt sie nicht auf die neuen Flächen.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Crawlers</source>
        <translation>Krabbler</translation>
    </message>
    <message>
        <source>Paths that arrive</source>
        <translation>Pfade am Ziel</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Still touching</source>
        <translation>Noch in Kontakt</translation>
    </message>
    <message>
        <source>Turn too tightly</source>
        <translation>Zu eng gebogen</translation>
    </message>
    <message>
        <source>%1 of its %2 goals lie in an obstacle</source>
        <translation>%1 der %2 Ziele liegen in einem Hindernis</translation>
    </message>
    <message>
        <source>%1 of its %2 starts cannot reach a goal: they lie on another island, or in or behind obstacles</source>
        <translation>%1 der %2 Starts erreichen kein Ziel: sie liegen auf einer anderen Insel oder in oder hinter Hindernissen</translation>
    </message>
    <message>
        <source>there is no free ground to scatter starts on</source>
        <translation>es gibt keinen freien Untergrund, auf dem sich Starts verstreuen ließen</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Ranken</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Krabbeln</translation>
    </message>
    <message>
        <source>Paths, crawlers or vines that go over a surface to its goals.</source>
        <translation>Pfade, Krabbler oder Ranken, die über eine Oberfläche zu ihren Zielen ziehen.</translation>
    </message>
    <message>
        <source>The body to crawl on.</source>
        <translation>Der Körper, auf dem gekrabbelt wird.</translation>
    </message>
    <message>
        <source>Obstacle objects</source>
        <translation>Hindernisobjekte</translation>
    </message>
    <message>
        <source>Objects that block the way where they poke through the body at rest.</source>
        <translation>Objekte, die den Weg versperren, wo sie den Körper in Ruhelage durchdringen.</translation>
    </message>
    <message>
        <source>Crawler</source>
        <translation>Krabbler</translation>
    </message>
    <message>
        <source>An object to use in place of the beetle. Its front is +Z and its top is +Y.</source>
        <translation>Ein Objekt anstelle des Käfers. Vorne ist +Z, oben ist +Y.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Whole curves, curves grown to the current time, crawlers, or tapered tubes.</source>
        <translation>Ganze Kurven, bis zur aktuellen Zeit gewachsene Kurven, Krabbler oder sich verjüngende Röhren.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many starts are scattered: over the painted region, or over the whole surface if there is none and no start is placed.</source>
        <translation>Wie viele Starts verstreut werden: über den gemalten Bereich oder, wenn es weder diesen noch einen gesetzten Start gibt, über die ganze Oberfläche.</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How much paths prefer ground that fewer have crossed.</source>
        <translation>Wie stark Pfade einen Untergrund bevorzugen, den erst wenige überquert haben.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>How widely paths fan out over the surface.</source>
        <translation>Wie weit sich die Pfade über die Oberfläche auffächern.</translation>
    </message>
    <message>
        <source>Brownian</source>
        <translation>Zufallsbewegung</translation>
    </message>
    <message>
        <source>How much each path wanders.</source>
        <translation>Wie stark sich jeder Pfad schlängelt.</translation>
    </message>
    <message>
        <source>Sibling order</source>
        <translation>Nachbarordnung</translation>
    </message>
    <message>
        <source>How strictly paths that start side by side stay in their order.</source>
        <translation>Wie streng Pfade, die nebeneinander starten, ihre Reihenfolge beibehalten.</translation>
    </message>
    <message>
        <source>Picks the starts, the wandering and the differences in pace.</source>
        <translation>Bestimmt die Starts, das Schlängeln und die Tempounterschiede.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Draw the goals, starts, regions and moving ends in the viewport.</source>
        <translation>Zeigt Ziele, Starts, Bereiche und wandernde Enden im Ansichtsfenster.</translation>
    </message>
    <message>
        <source>Field colours</source>
        <translation>Feldfarben</translation>
    </message>
    <message>
        <source>Draw the distance to the goals as colours and contours in the viewport.</source>
        <translation>Zeigt die Entfernung zu den Zielen als Farben und Konturlinien im Ansichtsfenster.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Each is [x, y, z] on the body at rest. With none, the top of each island is the goal.</source>
        <translation>Jeweils [x, y, z] auf dem Körper in Ruhelage. Ohne Angabe ist der höchste Punkt jeder Insel das Ziel.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Each is [x, y, z] on the body at rest, and starts one path.</source>
        <translation>Jeweils [x, y, z] auf dem Körper in Ruhelage; dort beginnt je ein Pfad.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Balls that no path enters. Each is [x, y, z, radius].</source>
        <translation>Kugeln, in die kein Pfad führt. Jeweils [x, y, z, Radius].</translation>
    </message>
    <message>
        <source>Start region</source>
        <translation>Startbereich</translation>
    </message>
    <message>
        <source>Where starts are scattered. Each touch of the brush is [x, y, z, radius, 1], or ends in 0 to erase.</source>
        <translation>Wo Starts verstreut werden. Jeder Pinseltupfer ist [x, y, z, Radius, 1] oder endet zum Radieren auf 0.</translation>
    </message>
    <message>
        <source>Barred region</source>
        <translation>Sperrbereich</translation>
    </message>
    <message>
        <source>Where no path goes. It is painted like the start region.</source>
        <translation>Wohin kein Pfad führt. Wird wie der Startbereich gemalt.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Geodesic is the true distance over the surface. Wavefront counts edges, and so follows the grain of the mesh.</source>
        <translation>„Geodätisch“ ist die wahre Entfernung auf der Oberfläche. „Wellenfront“ zählt Kanten und folgt so der Struktur des Meshes.</translation>
    </message>
    <message>
        <source>Geodesic</source>
        <translation>Geodätisch</translation>
    </message>
    <message>
        <source>Wavefront</source>
        <translation>Wellenfront</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>Wenderadius</translation>
    </message>
    <message>
        <source>The tightest turn on the surface. 0 sets no limit.</source>
        <translation>Die engste Biegung auf der Oberfläche. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Bodenabstand</translation>
    </message>
    <message>
        <source>How far above the surface the curves lie. 0 is a thousandth of the body&apos;s size.</source>
        <translation>Wie hoch die Kurven über der Oberfläche liegen. 0 steht für ein Tausendstel der Körpergröße.</translation>
    </message>
    <message>
        <source>Avoid collisions</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Lift curves over each other, and crawlers that meet at the same time.</source>
        <translation>Vermeidet Kollisionen: hebt Kurven übereinander, ebenso Krabbler, die sich zur selben Zeit begegnen.</translation>
    </message>
    <message>
        <source>Of a vine, and of a curve or a crawler where they meet. 0 suits the body&apos;s size.</source>
        <translation>Gilt für Ranken und bei Begegnungen für Kurven und Krabbler. 0 richtet sich nach der Körpergröße.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>How many steps of a path span the body&apos;s diagonal. Longer edges are split, and narrower gaps between obstacles close.</source>
        <translation>Wie viele Schritte eines Pfads auf die Diagonale des Körpers kommen. Längere Kanten werden geteilt, schmalere Lücken zwischen Hindernissen schließen sich.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>In metres a second. At 0 it takes six seconds to cross the body.</source>
        <translation>In Metern pro Sekunde. Bei 0 dauert das Überqueren des Körpers sechs Sekunden.</translation>
    </message>
    <message>
        <source>Speed variation</source>
        <translation>Tempovariation</translation>
    </message>
    <message>
        <source>At 1, speeds are from a quarter to seven quarters of the speed.</source>
        <translation>Bei 1 reicht das Tempo von einem Viertel bis zu sieben Vierteln des eingestellten Werts.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Each waits at its start for up to so many seconds.</source>
        <translation>Jeder wartet an seinem Start bis zu so viele Sekunden.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>How many seconds have passed already at frame 0.</source>
        <translation>Wie viele Sekunden bei Frame 0 schon vergangen sind.</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>What happens at the goal. Those that settle go on to seats that cover the body, from the goal outward.</source>
        <translation>Was am Ziel geschieht. Wer sich niederlässt, zieht weiter zu Plätzen, die den Körper vom Ziel aus bedecken.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>Verschwinden</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Niederlassen</translation>
    </message>
    <message>
        <source>Emit rate</source>
        <translation>Emissionsrate</translation>
    </message>
    <message>
        <source>How many more crawlers leave each start in a second. They vanish at the end of the path.</source>
        <translation>Wie viele weitere Krabbler jeden Start pro Sekunde verlassen. Am Ende des Pfads verschwinden sie.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The length of a crawler. 0 suits the body and the count.</source>
        <translation>Die Länge eines Krabblers. 0 richtet sich nach Körper und Anzahl.</translation>
    </message>
    <message>
        <source>At 1, sizes are from a half to three halves of the size.</source>
        <translation>Bei 1 reicht die Größe von der Hälfte bis zum Anderthalbfachen des eingestellten Werts.</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Schwanken</translation>
    </message>
    <message>
        <source>How much they swing from side to side, each at its own stride.</source>
        <translation>Wie stark sie hin und her schwanken, jeder im eigenen Takt.</translation>
    </message>
    <message>
        <source>Turns an object that serves as the crawler, if its front is not +Z.</source>
        <translation>Dreht ein Objekt, das als Krabbler dient, falls seine Vorderseite nicht nach +Z zeigt.</translation>
    </message>
    <message>
        <source>Beetles</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>The colour of the built-in beetle&apos;s shell.</source>
        <translation>Die Panzerfarbe des integrierten Käfers.</translation>
    </message>
    <message>
        <source>The colour of the vines.</source>
        <translation>Die Farbe der Ranken.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>The colour of the curves in the viewport.</source>
        <translation>Die Farbe der Kurven im Ansichtsfenster.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>its source has lost parts that it had at rest, so the paths that were planned there crowd onto what is left</source>
        <translation>der Quelle fehlen Teile, die sie in Ruhelage hatte, daher drängen sich die dort geplanten Pfade auf dem Rest</translation>
    </message>
    <message>
        <source>its source has no faces at rest, so the paths are planned anew in each frame, and may jump</source>
        <translation>die Quelle hat in Ruhelage keine Flächen, daher werden die Pfade in jedem Frame neu geplant und können springen</translation>
    </message>
    <message>
        <source>Bézier</source>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>B-spline</source>
        <translation>B-Spline</translation>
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
        <translation>Beta-Spline</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Forward differencing</source>
        <translation>Vorwärtsdifferenzen</translation>
    </message>
    <message>
        <source>Subdivision</source>
        <translation>Unterteilung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>How the curve follows its control points. Bézier passes through every joint and Catmull-Rom through every point; the others pass near them.</source>
        <translation>Wie die Kurve ihren Kontrollpunkten folgt. Bézier verläuft durch jeden Übergang, Catmull-Rom durch jeden Punkt; die anderen verlaufen in deren Nähe.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>1 is straight, 2 quadratic and 3 cubic. Each span is shaped by one more point than this.</source>
        <translation>1 ist gerade, 2 quadratisch und 3 kubisch. Jeden Abschnitt formt ein Punkt mehr, als der Grad angibt.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Carries the curve on from its last point to its first.</source>
        <translation>Führt die Kurve vom letzten Punkt weiter zum ersten.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Above 1 it pulls each joint back along the control polygon, and below 1 ahead.</source>
        <translation>Werte über 1 ziehen jeden Übergang am Kontrollpolygon entlang zurück, Werte unter 1 nach vorn.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Draws the curve toward its control polygon. 0 with a bias of 1 is the B-spline.</source>
        <translation>Zieht die Kurve zu ihrem Kontrollpolygon. 0 ergibt bei Bias 1 den B-Spline.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The whole control polygon, as [[x, y, z], ...].</source>
        <translation>Das ganze Kontrollpolygon als [[x, y, z], ...].</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>G0, G1, C1 or C2 for each joint from the first point on. Dragging keeps it so.</source>
        <translation>G0, G1, C1 oder C2 für jeden Übergang ab dem ersten Punkt. Das bleibt beim Ziehen erhalten.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>How strongly each point pulls the curve. Empty makes them all 1.</source>
        <translation>Wie stark jeder Punkt die Kurve anzieht. Ohne Angabe sind alle 1.</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Knotenwerte</translation>
    </message>
    <message>
        <source>Rising numbers: points + degree + 1 of them, or points + 1 for a closed curve. Empty spaces them evenly.</source>
        <translation>Ansteigende Zahlen, und zwar Punkte + Grad + 1 viele, bei einer geschlossenen Kurve Punkte + 1. Ohne Angabe sind sie gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>Tessellierung</translation>
    </message>
    <message>
        <source>Uniform gives each span the same number of segments. Adaptive gives it as many as the tolerance needs.</source>
        <translation>„Gleichmäßig“ gibt jedem Abschnitt gleich viele Segmente, „Adaptiv“ so viele, wie die Toleranz erfordert.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The number of segments to a span.</source>
        <translation>Die Anzahl der Segmente pro Abschnitt.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The farthest that the true curve may be from its segments.</source>
        <translation>Wie weit die wahre Kurve höchstens von ihren Segmenten abweichen darf.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Even steps of the parameter, which crowd where control points do, or even lengths along the curve.</source>
        <translation>Gleiche Parameterschritte, die sich dort drängen, wo es die Kontrollpunkte tun, oder gleiche Längen entlang der Kurve.</translation>
    </message>
    <message>
        <source>By parameter</source>
        <translation>Nach Parameter</translation>
    </message>
    <message>
        <source>By arc length</source>
        <translation>Nach Bogenlänge</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How the points are computed. All three give the same curve.</source>
        <translation>Wie die Punkte berechnet werden. Alle drei ergeben dieselbe Kurve.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>Control polygon</source>
        <translation>Kontrollpolygon</translation>
    </message>
    <message>
        <source>Draws the lines between the control points, selected or not.</source>
        <translation>Zeigt die Linien zwischen den Kontrollpunkten, auch ohne Auswahl.</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Konvexe Hülle</translation>
    </message>
    <message>
        <source>Draws the hull of each span&apos;s control points, which the span never leaves.</source>
        <translation>Zeigt für jeden Abschnitt die Hülle seiner Kontrollpunkte, die er nie verlässt.</translation>
    </message>
    <message>
        <source>Curvature comb</source>
        <translation>Krümmungskamm</translation>
    </message>
    <message>
        <source>Draws teeth as long as the curvature is great. A step in their tips is a jump in curvature.</source>
        <translation>Zeigt Zinken, deren Länge der Krümmung entspricht. Eine Stufe in ihren Spitzen ist ein Krümmungssprung.</translation>
    </message>
    <message>
        <source>Comb scale</source>
        <translation>Kammgröße</translation>
    </message>
    <message>
        <source>Lengthens the teeth of the comb.</source>
        <translation>Verlängert die Zinken des Kamms.</translation>
    </message>
    <message>
        <source>select a point where two spans of a Bézier curve meet</source>
        <translation>einen Punkt auswählen, an dem zwei Abschnitte einer Bézier-Kurve zusammentreffen</translation>
    </message>
    <message>
        <source>G0: corner</source>
        <translation>G0: Ecke</translation>
    </message>
    <message>
        <source>G1: smooth</source>
        <translation>G1: glatt</translation>
    </message>
    <message>
        <source>C1: even speed</source>
        <translation>C1: gleiches Tempo</translation>
    </message>
    <message>
        <source>C2: even curvature</source>
        <translation>C2: gleiche Krümmung</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>What dragging keeps equal on both sides: the position, the direction too, the velocity, or the acceleration as well.</source>
        <translation>Was beim Ziehen auf beiden Seiten gleich bleibt: die Position, dazu die Richtung, die Geschwindigkeit oder auch die Beschleunigung.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How strongly the point pulls the curve toward it.</source>
        <translation>Wie stark der Punkt die Kurve zu sich zieht.</translation>
    </message>
    <message>
        <source>that would leave nothing; deselect the points to delete the whole curve</source>
        <translation>es bliebe nichts übrig; zum Löschen der ganzen Kurve die Auswahl der Punkte aufheben</translation>
    </message>
    <message>
        <source>&amp;Insert a Point</source>
        <translation>Punkt &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete Points</source>
        <translation>Punkte &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Joint</source>
        <translation>Über&amp;gang</translation>
    </message>
    <message>
        <source>&amp;Close or Open</source>
        <translation>&amp;Schließen oder öffnen</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Convert to &amp;Bézier</source>
        <translation>In &amp;Bézier umwandeln</translation>
    </message>
    <message>
        <source>C&amp;urve</source>
        <translation>Kur&amp;ve</translation>
    </message>
    <message>
        <source>Bézier Curve</source>
        <translation>Bézier-Kurve</translation>
    </message>
    <message>
        <source>B-Spline</source>
        <translation>B-Spline</translation>
    </message>
    <message>
        <source>Catmull-Rom Spline</source>
        <translation>Catmull-Rom-Spline</translation>
    </message>
    <message>
        <source>Beta-Spline</source>
        <translation>Beta-Spline</translation>
    </message>
    <message>
        <source>NURBS Circle</source>
        <translation>NURBS-Kreis</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>Goblet Profile</source>
        <translation>Kelchprofil</translation>
    </message>
    <message>
        <source>it needs at least two points</source>
        <translation>mindestens zwei Punkte werden benötigt</translation>
    </message>
    <message>
        <source>Own length, m</source>
        <translation>Eigene Länge, m</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>A curve to follow, revolve, extrude or sweep, shaped by its control points.</source>
        <translation>Eine durch Kontrollpunkte geformte Kurve, als Pfad oder für Rotationskörper, Extrusionen und Sweeps.</translation>
    </message>
    <message>
        <source>In the caps</source>
        <translation>In den Deckeln</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Makes the other side the front.</source>
        <translation>Macht die andere Seite zur Vorderseite.</translation>
    </message>
    <message>
        <source>End scale</source>
        <translation>Endskalierung</translation>
    </message>
    <message>
        <source>The profile&apos;s size at the far end. 0 comes to a point.</source>
        <translation>Die Größe des Profils am anderen Ende. Bei 0 läuft es spitz zu.</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>Closes the ends with flat faces, if the profile is closed.</source>
        <translation>Schließt die Enden mit ebenen Flächen, sofern das Profil geschlossen ist.</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>Rotationskörper</translation>
    </message>
    <message>
        <source>Turns a curve about an axis of its own space, as a lathe does.</source>
        <translation>Dreht eine Kurve wie auf der Drehbank um eine ihrer lokalen Achsen.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>The axis that it turns about, through the curve&apos;s origin.</source>
        <translation>Die Drehachse, die durch den Ursprung der Kurve verläuft.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>How far it turns.</source>
        <translation>Wie weit gedreht wird.</translation>
    </message>
    <message>
        <source>The curve to turn.</source>
        <translation>Die Kurve, die gedreht wird.</translation>
    </message>
    <message>
        <source>Out of its plane</source>
        <translation>Senkrecht zur Ebene</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extrusion</translation>
    </message>
    <message>
        <source>Pushes a curve along a straight line.</source>
        <translation>Schiebt eine Kurve entlang einer Geraden.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How far it is pushed. A negative length goes the other way.</source>
        <translation>Wie weit geschoben wird. Eine negative Länge kehrt die Richtung um.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Square to the plane that the curve lies in, or along one of its axes.</source>
        <translation>Senkrecht zur Ebene, in der die Kurve liegt, oder entlang einer ihrer Achsen.</translation>
    </message>
    <message>
        <source>The curve to push.</source>
        <translation>Die Kurve, die extrudiert wird.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Carries a circle, or a second curve, along a curve.</source>
        <translation>Führt einen Kreis oder eine zweite Kurve an einer Kurve entlang.</translation>
    </message>
    <message>
        <source>Of the circle that serves when there is no profile.</source>
        <translation>Gilt für den Kreis, der verwendet wird, wenn es kein Profil gibt.</translation>
    </message>
    <message>
        <source>Turns the profile about the path.</source>
        <translation>Dreht das Profil um den Pfad.</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Verdrillung</translation>
    </message>
    <message>
        <source>How much further the profile has turned by the end of the path.</source>
        <translation>Wie weit sich das Profil bis zum Ende des Pfads weiterdreht.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The curve to travel along.</source>
        <translation>Die Kurve, an der das Profil entlangläuft.</translation>
    </message>
    <message>
        <source>The cross-section. It may lie anywhere: its middle is put on the path.</source>
        <translation>Der Querschnitt. Er darf beliebig liegen: Seine Mitte wird auf den Pfad gesetzt.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Vase</source>
        <translation>Vase</translation>
    </message>
    <message>
        <source>Own area, m²</source>
        <translation>Eigene Fläche, m²</translation>
    </message>
    <message>
        <source>nothing was imported into it; choose another shape</source>
        <translation>es wurde nichts importiert; eine andere Form wählen</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A built-in shape, or the geometry that came from a file.</source>
        <translation>Eine integrierte Form oder die Geometrie aus einer Datei.</translation>
    </message>
    <message>
        <source>The longest side of a built-in shape&apos;s bounding box.</source>
        <translation>Die längste Seite des Hüllquaders einer integrierten Form.</translation>
    </message>
    <message>
        <source>The number of faces around a round shape, or along a side of the plane.</source>
        <translation>Die Anzahl der Flächen um eine runde Form herum oder entlang einer Seite der Ebene.</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Original keeps the normals of the shape or file, and smooths where it has none. Smooth and Flat replace them.</source>
        <translation>„Original“ behält die Normalen der Form oder Datei bei und glättet, wo welche fehlen. „Glätten“ und „Flach“ ersetzen sie.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>Knickwinkel</translation>
    </message>
    <message>
        <source>When smoothing, faces that meet at a larger angle keep a hard edge.</source>
        <translation>Beim Glätten behalten Flächen, die in einem größeren Winkel zusammentreffen, eine harte Kante.</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>The faces, lines and materials that came from a file.</source>
        <translation>Die Flächen, Linien und Materialien aus einer Datei.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Polygons from a file, or a simple shape.</source>
        <translation>Polygone aus einer Datei oder eine einfache Form.</translation>
    </message>
    <message>
        <source>the cache has %1 vertices, and the mesh has %2</source>
        <translation>der Cache hat %1 Vertices, das Mesh aber %2</translation>
    </message>
    <message>
        <source>clip is %1, and its rig has only %2</source>
        <translation>der Wert von clip ist %1, das Rig hat aber nur %2</translation>
    </message>
    <message>
        <source>its rig does not match its geometry</source>
        <translation>das Rig passt nicht zur Geometrie</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>A PC2 or MDD file with the positions of the mesh&apos;s vertices, in its own axes and order. The first sample is frame 0.</source>
        <translation>Eine PC2- oder MDD-Datei mit den Vertexpositionen des Meshes, in dessen eigenen Achsen und dessen Reihenfolge. Das erste Sample ist Frame 0.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>The joints, morph targets and animations that came from a glTF file.</source>
        <translation>Die Gelenke, Morph-Ziele und Animationen aus einer glTF-Datei.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Which of the rig&apos;s animations plays, from 1. At 0 it rests.</source>
        <translation>Welche Animation des Rigs abgespielt wird, ab 1 gezählt. Bei 0 ruht es.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Start over at the end of the cache or the clip, and do not hold still.</source>
        <translation>Beginnt am Ende des Caches oder Clips von vorn, statt stehen zu bleiben.</translation>
    </message>
    <message>
        <source>it has no patches</source>
        <translation>es sind keine Patches vorhanden</translation>
    </message>
    <message>
        <source>select points of the surface itself, and not only of a detail layer</source>
        <translation>Punkte der Oberfläche selbst auswählen, nicht nur die einer Detailschicht</translation>
    </message>
    <message>
        <source>Select &amp;Row</source>
        <translation>&amp;Zeile auswählen</translation>
    </message>
    <message>
        <source>Select Co&amp;lumn</source>
        <translation>&amp;Spalte auswählen</translation>
    </message>
    <message>
        <source>Select &amp;Quilt</source>
        <translation>&amp;Quilt auswählen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Which way the new line runs.</source>
        <translation>In welcher Richtung die neue Linie verläuft.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>How far across its patch the new line lies.</source>
        <translation>An welcher Stelle ihres Patches die neue Linie liegt.</translation>
    </message>
    <message>
        <source>Insert &amp;Row</source>
        <translation>&amp;Zeile einfügen</translation>
    </message>
    <message>
        <source>Insert &amp;Column</source>
        <translation>&amp;Spalte einfügen</translation>
    </message>
    <message>
        <source>Insert &amp;At…</source>
        <translation>An Position &amp;einfügen…</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>Zeile &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Co&amp;lumn</source>
        <translation>S&amp;palte löschen</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>How far behind the surface its back lies.</source>
        <translation>Wie weit die Rückseite hinter der Oberfläche liegt.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Spiegeln an</translation>
    </message>
    <message>
        <source>The axis that the mirror faces along, or the selected edge.</source>
        <translation>Die Achse, zu der die Spiegelebene senkrecht steht, oder die ausgewählte Kante.</translation>
    </message>
    <message>
        <source>Selected Edge</source>
        <translation>Ausgewählte Kante</translation>
    </message>
    <message>
        <source>Where on that axis the mirror stands.</source>
        <translation>Wo auf dieser Achse die Spiegelebene steht.</translation>
    </message>
    <message>
        <source>High Side</source>
        <translation>Positive Seite</translation>
    </message>
    <message>
        <source>Low Side</source>
        <translation>Negative Seite</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>E&amp;xtrude Edge</source>
        <translation>Kante e&amp;xtrudieren</translation>
    </message>
    <message>
        <source>&amp;Flatten Edge</source>
        <translation>&amp;Kante begradigen</translation>
    </message>
    <message>
        <source>&amp;Cap</source>
        <translation>&amp;Deckel aufsetzen</translation>
    </message>
    <message>
        <source>T&amp;hicken…</source>
        <translation>&amp;Aufdicken…</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>S&amp;piegeln…</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Points this near to each other become one.</source>
        <translation>Punkte, die so nah beieinanderliegen, werden zu einem.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>The lines that become closed.</source>
        <translation>Die Linien, die geschlossen werden.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>&amp;Weld Points</source>
        <translation>&amp;Punkte verschweißen</translation>
    </message>
    <message>
        <source>Weld by &amp;Distance…</source>
        <translation>Nach &amp;Abstand verschweißen…</translation>
    </message>
    <message>
        <source>&amp;Unweld</source>
        <translation>Verschweißung &amp;lösen</translation>
    </message>
    <message>
        <source>Close into &amp;Cylinder…</source>
        <translation>Zum &amp;Zylinder schließen…</translation>
    </message>
    <message>
        <source>Close into &amp;Torus</source>
        <translation>Zum &amp;Torus schließen</translation>
    </message>
    <message>
        <source>Cut &amp;Open</source>
        <translation>Aufs&amp;chneiden</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>The lines that get more control points.</source>
        <translation>Die Linien, die mehr Kontrollpunkte erhalten.</translation>
    </message>
    <message>
        <source>Rows and Columns</source>
        <translation>Zeilen und Spalten</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Umdrehen</translation>
    </message>
    <message>
        <source>&amp;Transpose</source>
        <translation>T&amp;ransponieren</translation>
    </message>
    <message>
        <source>Raise De&amp;gree…</source>
        <translation>&amp;Grad erhöhen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Quilts</source>
        <translation>Quilts dupl&amp;izieren</translation>
    </message>
    <message>
        <source>&amp;Delete Quilts</source>
        <translation>Quilts &amp;löschen</translation>
    </message>
    <message>
        <source>R&amp;ows and Columns</source>
        <translation>Zeile&amp;n und Spalten</translation>
    </message>
    <message>
        <source>&amp;Weld and Close</source>
        <translation>&amp;Verschweißen und schließen</translation>
    </message>
    <message>
        <source>this height image is missing</source>
        <translation>dieses Höhenbild fehlt</translation>
    </message>
    <message>
        <source>How many points the layer has this way. More give finer detail.</source>
        <translation>Wie viele Punkte die Schicht in dieser Richtung hat. Mehr Punkte ergeben feinere Details.</translation>
    </message>
    <message>
        <source>Add Detail Layer</source>
        <translation>Detailschicht hinzufügen</translation>
    </message>
    <message>
        <source>Remove Detail Layers</source>
        <translation>Detailschichten entfernen</translation>
    </message>
    <message>
        <source>&amp;Patch</source>
        <translation>&amp;Patch</translation>
    </message>
    <message>
        <source>Cubic Patch</source>
        <translation>Kubischer Patch</translation>
    </message>
    <message>
        <source>Quadratic Patch</source>
        <translation>Quadratischer Patch</translation>
    </message>
    <message>
        <source>Cubic Quilt</source>
        <translation>Kubischer Quilt</translation>
    </message>
    <message>
        <source>Quadratic Quilt</source>
        <translation>Quadratischer Quilt</translation>
    </message>
    <message>
        <source>Patch Cylinder</source>
        <translation>Patch-Zylinder</translation>
    </message>
    <message>
        <source>Patch Cone</source>
        <translation>Patch-Kegel</translation>
    </message>
    <message>
        <source>Patch Sphere</source>
        <translation>Patch-Kugel</translation>
    </message>
    <message>
        <source>Patch Torus</source>
        <translation>Patch-Torus</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>Viertelrund</translation>
    </message>
    <message>
        <source>End Cap</source>
        <translation>Halbrund</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>B-Spline Surface</source>
        <translation>B-Spline-Fläche</translation>
    </message>
    <message>
        <source>NURBS Sphere</source>
        <translation>NURBS-Kugel</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Naht</translation>
    </message>
    <message>
        <source>How the patches are kept joined along the selected seams, or along all of them. Choosing a smooth one smooths them at once.</source>
        <translation>Wie die Patches an den ausgewählten oder an allen Nähten verbunden bleiben. Eine glatte Einstellung glättet sie sofort.</translation>
    </message>
    <message>
        <source>G0: Crease</source>
        <translation>G0: Knick</translation>
    </message>
    <message>
        <source>G1: Smooth</source>
        <translation>G1: glatt</translation>
    </message>
    <message>
        <source>C1: Smooth and Even</source>
        <translation>C1: glatt, gleichmäßig</translation>
    </message>
    <message>
        <source>Tangent ratio</source>
        <translation>Tangentenverhältnis</translation>
    </message>
    <message>
        <source>How much longer the tangents are on one side of the seam than on the other. Changing it makes the seam G1.</source>
        <translation>Wie viel länger die Tangenten auf einer Seite der Naht sind als auf der anderen. Eine Änderung setzt die Naht auf G1.</translation>
    </message>
    <message>
        <source>How hard the selected points pull the surface toward them.</source>
        <translation>Wie stark die ausgewählten Punkte die Oberfläche zu sich ziehen.</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>The name of the material of the selected quilts, or of all of them. It is blank if they differ.</source>
        <translation>Der Materialname der ausgewählten oder aller Quilts. Bleibt leer, wenn sie sich unterscheiden.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Kontrollpunkte</translation>
    </message>
    <message>
        <source>How patches become triangles. Uniform cuts each into an even grid, and adaptive spends triangles only where the surface bends.</source>
        <translation>Wie aus Patches Dreiecke werden. „Gleichmäßig“ zerlegt jeden in ein regelmäßiges Raster, „Adaptiv“ setzt Dreiecke nur dort ein, wo sich die Oberfläche krümmt.</translation>
    </message>
    <message>
        <source>The number of segments along each side of a patch or a span.</source>
        <translation>Die Anzahl der Segmente entlang jeder Seite eines Patches oder Abschnitts.</translation>
    </message>
    <message>
        <source>The farthest that any point of the surface may be from the triangles.</source>
        <translation>Wie weit ein Punkt der Oberfläche höchstens von den Dreiecken abweichen darf.</translation>
    </message>
    <message>
        <source>Follow the view</source>
        <translation>Ansichtsabhängig</translation>
    </message>
    <message>
        <source>Draws distant patches more coarsely, and all of them if frames come too slowly. Export always holds the tolerance.</source>
        <translation>Zeigt entfernte Patches gröber, bei zu niedriger Framerate alle. Der Export hält die Toleranz immer ein.</translation>
    </message>
    <message>
        <source>How the points are computed. All three give the same surface.</source>
        <translation>Wie die Punkte berechnet werden. Alle drei ergeben dieselbe Oberfläche.</translation>
    </message>
    <message>
        <source>Exact normals follow the surface. Stored ones came with a file, and are used wherever they still face the right way.</source>
        <translation>Exakte Normalen folgen der Oberfläche. Gespeicherte stammen aus einer Datei und werden verwendet, wo sie noch in die richtige Richtung zeigen.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Stored UVs came with a file; a quilt without any gets them by parameter, an equal share for each patch. Arc length spreads them evenly.</source>
        <translation>Gespeicherte UVs stammen aus einer Datei; ein Quilt ohne UVs erhält sie nach Parameter, mit gleichem Anteil für jeden Patch. „Bogenlänge“ verteilt sie gleichmäßig.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Arc length</source>
        <translation>Bogenlänge</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Stretches one tile of the texture over each quilt, or over each metre.</source>
        <translation>Spannt eine Kachel der Textur über jeden Quilt oder über jeden Meter.</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Eine Kachel</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Wahre Größe</translation>
    </message>
    <message>
        <source>Keep steady</source>
        <translation>Stabilisieren</translation>
    </message>
    <message>
        <source>Which quilts get more triangles wherever a texture would warp, even if they are flat there.</source>
        <translation>Welche Quilts dort mehr Dreiecke erhalten, wo sich eine Textur verzerren würde, auch wenn sie dort flach sind.</translation>
    </message>
    <message>
        <source>With stored UVs</source>
        <translation>Mit gespeicherten UVs</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>How many times as often the texture repeats. A negative number flips it.</source>
        <translation>Um welchen Faktor sich die Textur öfter wiederholt. Eine negative Zahl spiegelt sie.</translation>
    </message>
    <message>
        <source>What is added to the coordinate, in tiles.</source>
        <translation>Was zur Koordinate addiert wird, in Kacheln.</translation>
    </message>
    <message>
        <source>Scale U</source>
        <translation>Skalierung U</translation>
    </message>
    <message>
        <source>Scale V</source>
        <translation>Skalierung V</translation>
    </message>
    <message>
        <source>Shift U</source>
        <translation>Versatz U</translation>
    </message>
    <message>
        <source>Shift V</source>
        <translation>Versatz V</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns the coordinates about their origin, before scale and shift.</source>
        <translation>Dreht die Koordinaten um ihren Ursprung, vor Skalierung und Versatz.</translation>
    </message>
    <message>
        <source>Moves the surface along its normals, by noise or by a height image.</source>
        <translation>Verschiebt die Oberfläche entlang ihrer Normalen, durch Rauschen oder ein Höhenbild.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>A grey image that is read at the UVs. Black is flat and white is highest.</source>
        <translation>Ein Graustufenbild, das an den UVs ausgelesen wird. Schwarz ist flach, Weiß am höchsten.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>The height of white, or the most that noise moves the surface either way.</source>
        <translation>Die Höhe von Weiß, oder wie weit das Rauschen die Oberfläche höchstens in jede Richtung verschiebt.</translation>
    </message>
    <message>
        <source>The metres from one hill of noise to the next, or the size of the image in tiles.</source>
        <translation>Der Abstand von einem Hügel des Rauschens zum nächsten in Metern oder die Größe des Bilds in Kacheln.</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Oktaven</translation>
    </message>
    <message>
        <source>Layers of noise, each twice as fine and half as high as the one before.</source>
        <translation>Schichten von Rauschen, jede doppelt so fein und halb so hoch wie die vorige.</translation>
    </message>
    <message>
        <source>Each number gives other noise.</source>
        <translation>Jede Zahl ergibt ein anderes Rauschen.</translation>
    </message>
    <message>
        <source>Texture coordinates</source>
        <translation>Texturkoordinaten</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Displacement</translation>
    </message>
    <message>
        <source>no height image is chosen, so nothing is displaced</source>
        <translation>es ist kein Höhenbild gewählt, daher wird nichts verschoben</translation>
    </message>
    <message>
        <source>Repeats the texture this many times as often.</source>
        <translation>Wiederholt die Textur um diesen Faktor öfter.</translation>
    </message>
    <message>
        <source>Slides the texture by this many tiles.</source>
        <translation>Verschiebt die Textur um so viele Kacheln.</translation>
    </message>
    <message>
        <source>Lays the texture out afresh before the rest is applied.</source>
        <translation>Legt die Textur neu auf, bevor der Rest angewendet wird.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>One tile over each quilt</source>
        <translation>Eine Kachel pro Quilt</translation>
    </message>
    <message>
        <source>One tile to the metre</source>
        <translation>Eine Kachel pro Meter</translation>
    </message>
    <message>
        <source>Turns the texture by this many degrees.</source>
        <translation>Dreht die Textur um so viele Grad.</translation>
    </message>
    <message>
        <source>the object does not use its stored texture coordinates; choose them as its source first</source>
        <translation>das Objekt verwendet seine gespeicherten Texturkoordinaten nicht; diese zuerst als Quelle wählen</translation>
    </message>
    <message>
        <source>Place Te&amp;xture…</source>
        <translation>&amp;Textur platzieren…</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellenringe</translation>
    </message>
    <message>
        <source>Control net</source>
        <translation>Kontrollnetz</translation>
    </message>
    <message>
        <source>The control points, and the quilts of patches that use them.</source>
        <translation>Die Kontrollpunkte und die Quilts aus Patches, die sie verwenden.</translation>
    </message>
    <message>
        <source>Bézier, B-spline and NURBS surfaces, shaped by their control points.</source>
        <translation>Durch Kontrollpunkte geformte Bézier-, B-Spline- und NURBS-Flächen.</translation>
    </message>
    <message>
        <source>Triangles before</source>
        <translation>Dreiecke vorher</translation>
    </message>
    <message>
        <source>Estimated error, m</source>
        <translation>Geschätzter Fehler, m</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The share of the triangles to keep. At 0, the tolerance alone decides.</source>
        <translation>Der Anteil der Dreiecke, der erhalten bleibt. Bei 0 entscheidet allein die Toleranz.</translation>
    </message>
    <message>
        <source>It stops before the surface moves farther than this. 0 sets no limit.</source>
        <translation>Hört auf, bevor sich die Oberfläche weiter als um diesen Wert verschiebt. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Keep borders</source>
        <translation>Ränder erhalten</translation>
    </message>
    <message>
        <source>Leaves the rims of an open surface as they are.</source>
        <translation>Lässt die Ränder einer offenen Oberfläche unverändert.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachung</translation>
    </message>
    <message>
        <source>Gives any surface fewer triangles.</source>
        <translation>Verringert die Zahl der Dreiecke einer beliebigen Oberfläche.</translation>
    </message>
    <message>
        <source>The surface to simplify.</source>
        <translation>Die Oberfläche, die vereinfacht wird.</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>it has no second volume, so it shows the first as it is</source>
        <translation>es gibt kein zweites Volumen, daher wird das erste unverändert gezeigt</translation>
    </message>
    <message>
        <source>no voxels are left</source>
        <translation>es bleiben keine Voxel übrig</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Union keeps both volumes, Subtract cuts the second out of the first, and Intersect keeps what they share.</source>
        <translation>„Vereinigung“ behält beide Volumen, „Differenz“ schneidet das zweite aus dem ersten heraus, „Schnittmenge“ behält, was beiden gemeinsam ist.</translation>
    </message>
    <message>
        <source>Voxel Boolean</source>
        <translation>Voxel-Boolean</translation>
    </message>
    <message>
        <source>Joins, cuts or intersects two volumes, and follows them as they move.</source>
        <translation>Bildet Vereinigung, Differenz oder Schnittmenge zweier Volumen und folgt ihren Bewegungen.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>The volume whose grid and palette the result has.</source>
        <translation>Das Volumen, dessen Raster und Palette das Ergebnis übernimmt.</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>The other volume, at any place, angle and voxel size.</source>
        <translation>Das andere Volumen; Position, Winkel und Voxelgröße sind beliebig.</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Weichzeichnen</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Faltungsmatrix</translation>
    </message>
    <message>
        <source>Erode</source>
        <translation>Abtragen</translation>
    </message>
    <message>
        <source>Dilate</source>
        <translation>Ausdehnen</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>expected %1 numbers, not %2</source>
        <translation>erwartet werden %1 Zahlen, nicht %2</translation>
    </message>
    <message>
        <source>Bump size</source>
        <translation>Beulengröße</translation>
    </message>
    <message>
        <source>The width of the largest bumps, in voxels.</source>
        <translation>Die Breite der größten Beulen, in Voxeln.</translation>
    </message>
    <message>
        <source>The layers of bumps. Each is twice as fine and half as strong as the last.</source>
        <translation>Die Schichten von Beulen. Jede ist doppelt so fein und halb so stark wie die vorige.</translation>
    </message>
    <message>
        <source>Each number gives other bumps.</source>
        <translation>Jede Zahl ergibt andere Beulen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Noise roughens. Blur, Sharpen and Kernel mix each voxel with its neighbours. Erode and Dilate move the surface in and out. Hollow leaves a wall.</source>
        <translation>„Rauschen“ raut auf. „Weichzeichnen“, „Schärfen“ und „Faltungsmatrix“ mischen jedes Voxel mit seinen Nachbarn. „Abtragen“ und „Ausdehnen“ verschieben die Oberfläche nach innen und außen. „Aushöhlen“ lässt eine Wand stehen.</translation>
    </message>
    <message>
        <source>How far the surface moves, or the wall that is left, in voxels.</source>
        <translation>Wie weit sich die Oberfläche verschiebt oder wie dick die verbleibende Wand ist, in Voxeln.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>How many times it is applied.</source>
        <translation>Wie oft der Filter angewendet wird.</translation>
    </message>
    <message>
        <source>The weights of a voxel and its 26 neighbours. X runs fastest, then Y, then Z. They are divided by their sum, unless that is 0.</source>
        <translation>Die Gewichte eines Voxels und seiner 26 Nachbarn. X läuft am schnellsten, dann Y, dann Z. Sie werden durch ihre Summe geteilt, sofern diese nicht 0 ist.</translation>
    </message>
    <message>
        <source>the filter leaves no voxels</source>
        <translation>der Filter lässt keine Voxel übrig</translation>
    </message>
    <message>
        <source>Voxel Filter</source>
        <translation>Voxelfilter</translation>
    </message>
    <message>
        <source>Roughens, smooths, grows or hollows voxels, and follows them as they change.</source>
        <translation>Raut Voxel auf, glättet sie, dehnt oder höhlt sie aus und folgt ihren Änderungen.</translation>
    </message>
    <message>
        <source>The voxels to filter.</source>
        <translation>Die Voxel, die gefiltert werden.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Entspannt</translation>
    </message>
    <message>
        <source>Contoured</source>
        <translation>Konturiert</translation>
    </message>
    <message>
        <source>As its input</source>
        <translation>Wie die Eingabe</translation>
    </message>
    <message>
        <source>Blocks shows each voxel. Relaxed rounds them off, and stays sharp where materials meet. Contoured follows the shapes that made them, edges and all.</source>
        <translation>„Blöcke“ zeigt jedes Voxel. „Entspannt“ rundet sie ab und bleibt an Materialgrenzen scharf. „Konturiert“ folgt den Formen, aus denen sie entstanden sind, samt Kanten.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>How many times each corner moves to the mean of its neighbours.</source>
        <translation>Wie oft jede Ecke in die Mitte ihrer Nachbarn rückt.</translation>
    </message>
    <message>
        <source>Keep volume</source>
        <translation>Volumen erhalten</translation>
    </message>
    <message>
        <source>Gives back what relaxing takes away, and holds thin parts. Without it, small shapes shrink and sticks vanish.</source>
        <translation>Gibt zurück, was das Entspannen wegnimmt, und bewahrt dünne Teile. Andernfalls schrumpfen kleine Formen, und Stäbe verschwinden.</translation>
    </message>
    <message>
        <source>Tension lines</source>
        <translation>Spannungslinien</translation>
    </message>
    <message>
        <source>Draws the lines where materials meet, which relaxing pulls taut.</source>
        <translation>Zeigt die Linien an Materialgrenzen, die das Entspannen straff zieht.</translation>
    </message>
    <message>
        <source>How far the surface may move to save triangles. 0 keeps them all.</source>
        <translation>Wie weit sich die Oberfläche verschieben darf, um Dreiecke zu sparen. Bei 0 bleiben alle erhalten.</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>Voxelgröße</translation>
    </message>
    <message>
        <source>The side of one voxel.</source>
        <translation>Die Kantenlänge eines Voxels.</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>Tube radius</source>
        <translation>Röhrenradius</translation>
    </message>
    <message>
        <source>The radius of the tubes that curves become. 0 is one voxel.</source>
        <translation>Der Radius der Röhren, zu denen Kurven werden. 0 steht für ein Voxel.</translation>
    </message>
    <message>
        <source>Sheet thickness</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>The wall that a surface gets if it encloses nothing. 0 is one and a half voxels.</source>
        <translation>Die Wand, die eine Oberfläche erhält, wenn sie nichts umschließt. 0 steht für anderthalb Voxel.</translation>
    </message>
    <message>
        <source>Voxelize</source>
        <translation>Voxelisierung</translation>
    </message>
    <message>
        <source>Turns any surface into one solid volume, and curves into tubes.</source>
        <translation>Macht aus einer beliebigen Oberfläche ein massives Volumen und aus Kurven Röhren.</translation>
    </message>
    <message>
        <source>The surface or the curves to turn into voxels.</source>
        <translation>Die Oberfläche oder die Kurven, die zu Voxeln werden.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>The voxels. A script can give a list of [x, y, z, material].</source>
        <translation>Die Voxel. Ein Skript kann eine Liste von [x, y, z, Material] übergeben.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>The colour, stiffness and images of each material. A script can give {&quot;materials&quot;: [&quot;#80c0ff&quot;, ...]}.</source>
        <translation>Farbe, Steifigkeit und Bilder jedes Materials. Ein Skript kann {&quot;materials&quot;: [&quot;#80c0ff&quot;, ...]} übergeben.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>A volume to paint and sculpt, shown as blocks or as a smooth surface.</source>
        <translation>Ein Volumen zum Bemalen und Modellieren, dargestellt als Blöcke oder als glatte Oberfläche.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How far the wave swings a control point to either side.</source>
        <translation>Wie weit die Welle einen Kontrollpunkt zu jeder Seite auslenkt.</translation>
    </message>
    <message>
        <source>From one crest to the next. It should span four control points or more.</source>
        <translation>Von einem Wellenberg zum nächsten. Sollte mindestens vier Kontrollpunkte umfassen.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>The seconds after which the movement repeats.</source>
        <translation>Nach wie vielen Sekunden sich die Bewegung wiederholt.</translation>
    </message>
    <message>
        <source>Travels along</source>
        <translation>Läuft entlang</translation>
    </message>
    <message>
        <source>The object&apos;s axis that the crests move along.</source>
        <translation>Die Objektachse, entlang der sich die Wellenberge bewegen.</translation>
    </message>
    <message>
        <source>Swings along</source>
        <translation>Schwingt entlang</translation>
    </message>
    <message>
        <source>The object&apos;s axis that the control points move along.</source>
        <translation>Die Objektachse, entlang der sich die Kontrollpunkte bewegen.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>Holds still the side that the wave starts from, or the rim of rings.</source>
        <translation>Hält die Seite fest, von der die Welle ausgeht, bei Ringen den Rand.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Moves the control points over time, as wind does a flag or a stone a pond.</source>
        <translation>Bewegt die Kontrollpunkte im Lauf der Zeit, wie der Wind eine Flagge oder ein Stein einen Teich.</translation>
    </message>
    <message>
        <source>Travelling</source>
        <translation>Fortschreitend</translation>
    </message>
    <message>
        <source>there is no control point %1</source>
        <translation>es gibt keinen Kontrollpunkt %1</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”</source>
        <translation>„%1“ hat keinen Parameter „%2“</translation>
    </message>
    <message>
        <source>“%1” has %2 elements, so none is numbered %3</source>
        <translation>„%1“ hat %2 Elemente, also keines mit der Nummer %3</translation>
    </message>
    <message>
        <source>“%1” of “%2” is animated; change its “keyframes” instead</source>
        <translation>„%1“ von „%2“ ist animiert; stattdessen „keyframes“ ändern</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>“%1” has no input “%2”</source>
        <translation>„%1“ hat keine Eingabe „%2“</translation>
    </message>
    <message>
        <source>“%1” is not a curve, so it cannot be followed</source>
        <translation>„%1“ ist keine Kurve, der ein Objekt folgen könnte</translation>
    </message>
    <message>
        <source>an object of an unknown kind cannot take keyframes</source>
        <translation>ein Objekt unbekannter Art kann keine Keyframes erhalten</translation>
    </message>
    <message>
        <source>a keyframe must lie from frame 0 to %1</source>
        <translation>ein Keyframe muss zwischen Frame 0 und %1 liegen</translation>
    </message>
    <message>
        <source>“%1” cannot take keyframes: only a whole number, vector or colour can, or a control point</source>
        <translation>„%1“ kann keine Keyframes erhalten: das geht nur bei Zahlen, Vektoren und Farben als Ganzes sowie bei Kontrollpunkten</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Whether it is drawn and exported. A hidden object still feeds others.</source>
        <translation>Ob das Objekt angezeigt und exportiert wird. Ausgeblendet dient es anderen weiterhin als Eingabe.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Keeps it from being picked in the viewport, changed or deleted.</source>
        <translation>Verhindert, dass das Objekt im Ansichtsfenster ausgewählt, geändert oder gelöscht wird.</translation>
    </message>
    <message>
        <source>Where its origin lies, in its parent&apos;s space.</source>
        <translation>Wo der Ursprung im Koordinatensystem des Elternobjekts liegt.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Turns about X, then Y, then Z.</source>
        <translation>Dreht um X, dann um Y, dann um Z.</translation>
    </message>
    <message>
        <source>Stretches it along its own axes. A negative factor mirrors it.</source>
        <translation>Streckt das Objekt entlang seiner eigenen Achsen. Ein negativer Faktor spiegelt es.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Red, green and blue from 0 to 1. Tints the texture, and any materials and vertex colours that came with the geometry.</source>
        <translation>Rot, Grün und Blau von 0 bis 1. Tönt die Textur sowie alle Materialien und Vertexfarben, die zur Geometrie gehören.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>An image laid over the surface by its UVs. It is linked, not copied.</source>
        <translation>Ein Bild, das anhand der UVs auf die Oberfläche gelegt wird. Es wird verknüpft, nicht kopiert.</translation>
    </message>
    <message>
        <source>How many metres a second it travels along the curve that it follows.</source>
        <translation>Wie viele Meter pro Sekunde das Objekt auf der Kurve zurücklegt, der es folgt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>How far along the curve it is at time 0. For timing of your own, give this keyframes and set the speed to 0.</source>
        <translation>Wo auf der Kurve das Objekt zur Zeit 0 steht. Für eigenes Timing hier Keyframes setzen und das Tempo auf 0 stellen.</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>What it does when it reaches the end of the curve.</source>
        <translation>Was das Objekt tut, wenn es das Ende der Kurve erreicht.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurücklaufen</translation>
    </message>
    <message>
        <source>Face ahead</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Turns its Z axis along the curve, and keeps its Y axis upward.</source>
        <translation>Richtet die Z-Achse des Objekts entlang der Kurve aus und hält seine Y-Achse aufrecht.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>A curve to travel along at constant speed. The object&apos;s transform is then measured from its place on the curve.</source>
        <translation>Eine Kurve, der das Objekt mit gleichbleibendem Tempo folgt. Seine Transformation gilt dann relativ zu seiner Stelle auf der Kurve.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, not “%3”</source>
        <translation>„%1“ muss einer der Werte %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>“%1” takes a value of type %2</source>
        <translation>„%1“ erwartet einen Wert vom Typ %2</translation>
    </message>
    <message>
        <source>control point %1 of “%2” has keyframes, so it must stay</source>
        <translation>Kontrollpunkt %1 von „%2“ hat Keyframes und muss daher bleiben</translation>
    </message>
    <message>
        <source>“frame_rate” must be from 1 to 1000</source>
        <translation>„frame_rate“ muss zwischen 1 und 1000 liegen</translation>
    </message>
    <message>
        <source>the last frame must come after the first, within 0 to %1</source>
        <translation>der letzte Frame muss nach dem ersten kommen, im Bereich von 0 bis %1</translation>
    </message>
    <message>
        <source>“%1” would depend on itself</source>
        <translation>„%1“ würde von sich selbst abhängen</translation>
    </message>
    <message>
        <source>“%1” is in a chain of more than %2 parents and inputs</source>
        <translation>„%1“ steht in einer Kette aus mehr als %2 Elternobjekten und Eingaben</translation>
    </message>
    <message>
        <source>“%1” refers to object %2, which does not exist</source>
        <translation>„%1“ verweist auf Objekt %2, das nicht existiert</translation>
    </message>
    <message>
        <source>a scene holds at most %1 objects</source>
        <translation>eine Szene fasst höchstens %1 Objekte</translation>
    </message>
    <message>
        <source>the id of “%1” is 0, or is used twice</source>
        <translation>die ID von „%1“ ist 0 oder doppelt vergeben</translation>
    </message>
    <message>
        <source>the name “%1” is used twice</source>
        <translation>der Name „%1“ ist doppelt vergeben</translation>
    </message>
    <message>
        <source>there is no object %1</source>
        <translation>es gibt kein Objekt %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>Make Sculptable</source>
        <translation>Modellierbar machen</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>the clipboard holds no objects</source>
        <translation>die Zwischenablage enthält keine Objekte</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Cr&amp;acks</source>
        <translation>&amp;Risse</translation>
    </message>
    <message>
        <source>&amp;Draw Cracks</source>
        <translation>Risse &amp;zeichnen</translation>
    </message>
    <message>
        <source>&amp;Finish the Crack</source>
        <translation>Riss &amp;beenden</translation>
    </message>
    <message>
        <source>Delete the &amp;Node</source>
        <translation>&amp;Knoten löschen</translation>
    </message>
    <message>
        <source>Place &amp;Goals</source>
        <translation>&amp;Ziele setzen</translation>
    </message>
    <message>
        <source>Place &amp;Starts</source>
        <translation>&amp;Starts setzen</translation>
    </message>
    <message>
        <source>Place &amp;Obstacles</source>
        <translation>&amp;Hindernisse setzen</translation>
    </message>
    <message>
        <source>&amp;Paint the Start Region</source>
        <translation>Startbereich &amp;malen</translation>
    </message>
    <message>
        <source>Paint O&amp;bstacles</source>
        <translation>H&amp;indernisse malen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>&amp;Clear All of This Sort</source>
        <translation>&amp;Alle dieser Art löschen</translation>
    </message>
    <message>
        <source>Show the Field</source>
        <translation>Feld anzeigen</translation>
    </message>
    <message>
        <source>Show the Fie&amp;ld</source>
        <translation>&amp;Feld anzeigen</translation>
    </message>
    <message>
        <source>Cra&amp;wl</source>
        <translation>Krabbe&amp;ln</translation>
    </message>
    <message>
        <source>&amp;Direct a Crawl</source>
        <translation>&amp;Krabbeln steuern</translation>
    </message>
    <message>
        <source>&amp;Finish Directing</source>
        <translation>Steuern &amp;beenden</translation>
    </message>
    <message>
        <source>Delete the &amp;Mark Under the Pointer</source>
        <translation>Markierung unter dem Zeiger &amp;löschen</translation>
    </message>
    <message>
        <source>Sm&amp;aller Brush</source>
        <translation>&amp;Pinsel verkleinern</translation>
    </message>
    <message>
        <source>La&amp;rger Brush</source>
        <translation>Pinsel ver&amp;größern</translation>
    </message>
    <message>
        <source>Control points are selected. Deselect them to remove the object.</source>
        <translation>Es sind Kontrollpunkte ausgewählt. Zum Entfernen des Objekts deren Auswahl aufheben.</translation>
    </message>
    <message>
        <source>It is locked. L unlocks it.</source>
        <translation>Das Objekt ist gesperrt. L entsperrt es.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles einblenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>D&amp;eselect</source>
        <translation>Auswahl au&amp;fheben</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>Alles e&amp;inblenden</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock</source>
        <translation>Sperre&amp;n oder entsperren</translation>
    </message>
    <message>
        <source>E&amp;valuate Again</source>
        <translation>Neu berec&amp;hnen</translation>
    </message>
    <message>
        <source>Pause Evaluati&amp;on</source>
        <translation>Berechnung &amp;pausieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Collect Linked Files</source>
        <translation>&amp;Verknüpfte Dateien sammeln</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export Se&amp;lection…</source>
        <translation>Auswahl e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export Seq&amp;uence…</source>
        <translation>Se&amp;quenz exportieren…</translation>
    </message>
    <message>
        <source>select an object that gives %1 first</source>
        <translation>zuerst ein Objekt auswählen, das %1 liefert</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>H&amp;inzufügen</translation>
    </message>
    <message>
        <source>The caps were not patches. Patch › Cap adds ones that are.</source>
        <translation>Die Deckel waren keine Patches. „Patch › Deckel aufsetzen“ fügt Deckel aus Patches hinzu.</translation>
    </message>
    <message>
        <source>Make Editable Patches</source>
        <translation>In bearbeitbare Patches umwandeln</translation>
    </message>
    <message>
        <source>Make &amp;Editable Patches</source>
        <translation>In bearbeitbare &amp;Patches umwandeln</translation>
    </message>
    <message>
        <source>&amp;Bake</source>
        <translation>&amp;Backen</translation>
    </message>
    <message>
        <source>Bake to &amp;Separate Objects</source>
        <translation>In &amp;Einzelobjekte backen</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Radieren</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>M&amp;alen</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>&amp;Quader</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Extrude Face</source>
        <translation>Fläche &amp;extrudieren</translation>
    </message>
    <message>
        <source>&amp;Flood Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>&amp;Glätten</translation>
    </message>
    <message>
        <source>Fl&amp;atten</source>
        <translation>&amp;Abflachen</translation>
    </message>
    <message>
        <source>&amp;Noise</source>
        <translation>&amp;Rauschen</translation>
    </message>
    <message>
        <source>&amp;Pick a Material</source>
        <translation>&amp;Material aufnehmen</translation>
    </message>
    <message>
        <source>Sele&amp;ct by Box</source>
        <translation>Mit Ra&amp;hmen auswählen</translation>
    </message>
    <message>
        <source>Select by &amp;Material</source>
        <translation>&amp;Nach Material auswählen</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Kugel</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>&amp;Würfel</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>&amp;Zylinder</translation>
    </message>
    <message>
        <source>S&amp;maller</source>
        <translation>K&amp;leiner</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>A &amp;Face Ends at Another Material</source>
        <translation>&amp;Fläche endet an anderem Material</translation>
    </message>
    <message>
        <source>Mirror along %1</source>
        <translation>Entlang %1 spiegeln</translation>
    </message>
    <message>
        <source>&amp;Slice View</source>
        <translation>&amp;Schnittansicht</translation>
    </message>
    <message>
        <source>&amp;Next Layer</source>
        <translation>&amp;Nächste Schicht</translation>
    </message>
    <message>
        <source>&amp;Previous Layer</source>
        <translation>&amp;Vorige Schicht</translation>
    </message>
    <message>
        <source>Show the Layer &amp;Alone</source>
        <translation>Nur &amp;diese Schicht anzeigen</translation>
    </message>
    <message>
        <source>Slice across %1</source>
        <translation>Schnitt quer zu %1</translation>
    </message>
    <message>
        <source>Select some voxels first.</source>
        <translation>Zuerst Voxel auswählen.</translation>
    </message>
    <message>
        <source>Select &amp;All Voxels</source>
        <translation>&amp;Alle Voxel auswählen</translation>
    </message>
    <message>
        <source>D&amp;eselect Voxels</source>
        <translation>Voxelauswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Cu&amp;t Voxels</source>
        <translation>Voxel aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Voxels</source>
        <translation>Voxel &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Voxels</source>
        <translation>Voxel &amp;einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate Voxels</source>
        <translation>Voxel &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Voxels</source>
        <translation>Voxel &amp;löschen</translation>
    </message>
    <message>
        <source>Pai&amp;nt the Selection</source>
        <translation>Auswahl &amp;bemalen</translation>
    </message>
    <message>
        <source>V&amp;oxels</source>
        <translation>V&amp;oxel</translation>
    </message>
    <message>
        <source>&amp;Sculpt Voxels</source>
        <translation>Voxel &amp;modellieren</translation>
    </message>
    <message>
        <source>&amp;New Empty Volume</source>
        <translation>&amp;Neues leeres Volumen</translation>
    </message>
    <message>
        <source>&amp;Make Sculptable</source>
        <translation>Modellier&amp;bar machen</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>Wer&amp;kzeug</translation>
    </message>
    <message>
        <source>S&amp;lice</source>
        <translation>&amp;Schnitt</translation>
    </message>
    <message>
        <source>Sele&amp;ction</source>
        <translation>Aus&amp;wahl</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>&amp;First Frame</source>
        <translation>&amp;Erster Frame</translation>
    </message>
    <message>
        <source>L&amp;ast Frame</source>
        <translation>&amp;Letzter Frame</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>Frame &amp;zurück</translation>
    </message>
    <message>
        <source>Frame F&amp;orward</source>
        <translation>Frame &amp;vor</translation>
    </message>
    <message>
        <source>P&amp;revious Keyframe</source>
        <translation>V&amp;origer Keyframe</translation>
    </message>
    <message>
        <source>&amp;Next Keyframe</source>
        <translation>&amp;Nächster Keyframe</translation>
    </message>
    <message>
        <source>Set Keyframe</source>
        <translation>Keyframe setzen</translation>
    </message>
    <message>
        <source>Set &amp;Keyframe</source>
        <translation>&amp;Keyframe setzen</translation>
    </message>
    <message>
        <source>Re&amp;move Keyframe</source>
        <translation>Keyframe en&amp;tfernen</translation>
    </message>
    <message>
        <source>Remove Keyframe</source>
        <translation>Keyframe entfernen</translation>
    </message>
    <message>
        <source>&amp;Clear Animation</source>
        <translation>An&amp;imation löschen</translation>
    </message>
    <message>
        <source>Clear Animation</source>
        <translation>Animation löschen</translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation>Z&amp;eit</translation>
    </message>
    <message>
        <source>Fl&amp;y the Camera Along the Curve</source>
        <translation>Ka&amp;merafahrt entlang der Kurve</translation>
    </message>
    <message>
        <source>Discard Curve</source>
        <translation>Kurve verwerfen</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>P&amp;en: Draw a Curve</source>
        <translation>S&amp;tift: Kurve zeichnen</translation>
    </message>
    <message>
        <source>&amp;Grab the Selection</source>
        <translation>Auswahl &amp;greifen</translation>
    </message>
    <message>
        <source>&amp;Finish the Curve</source>
        <translation>&amp;Kurve beenden</translation>
    </message>
    <message>
        <source>Edit Control &amp;Points</source>
        <translation>Kontroll&amp;punkte bearbeiten</translation>
    </message>
    <message>
        <source>S&amp;oft Selection</source>
        <translation>&amp;Weiche Auswahl</translation>
    </message>
    <message>
        <source>M&amp;irror Editing</source>
        <translation>Gespiegelt &amp;bearbeiten</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>Am Raster &amp;einrasten</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorne</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Orthographic or Perspective</source>
        <translation>O&amp;rthografisch oder perspektivisch</translation>
    </message>
    <message>
        <source>&amp;Wide Angle</source>
        <translation>&amp;Weitwinkel</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>Nach links kreisen</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>Nach rechts kreisen</translation>
    </message>
    <message>
        <source>Orbit Up</source>
        <translation>Nach oben kreisen</translation>
    </message>
    <message>
        <source>Orbit Down</source>
        <translation>Nach unten kreisen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Aus</translation>
    </message>
    <message>
        <source>&amp;%1 Frames a Second</source>
        <translation>&amp;%1 Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Snap step %1</source>
        <translation>Einrastschritt %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>Au&amp;swahl einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>S&amp;haded</source>
        <translation>S&amp;chattiert</translation>
    </message>
    <message>
        <source>&amp;Textured</source>
        <translation>&amp;Texturiert</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtgitter</translation>
    </message>
    <message>
        <source>Shaded with W&amp;ire</source>
        <translation>Schattiert &amp;mit Drahtgitter</translation>
    </message>
    <message>
        <source>&amp;Zebra</source>
        <translation>&amp;Zebra</translation>
    </message>
    <message>
        <source>Target Frame &amp;Rate</source>
        <translation>Ziel-&amp;Framerate</translation>
    </message>
    <message>
        <source>&amp;Four Views</source>
        <translation>&amp;Vier Ansichten</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Ha&amp;lve the Grid Step</source>
        <translation>Rasterweite &amp;halbieren</translation>
    </message>
    <message>
        <source>&amp;Double the Grid Step</source>
        <translation>Rasterweite verdo&amp;ppeln</translation>
    </message>
    <message>
        <source>Delete Node</source>
        <translation>Knoten löschen</translation>
    </message>
    <message>
        <source>Click a node first.</source>
        <translation>Zuerst einen Knoten anklicken.</translation>
    </message>
    <message>
        <source>Add Cracks</source>
        <translation>Risse hinzufügen</translation>
    </message>
    <message>
        <source>Turn Cracks</source>
        <translation>Risse drehen</translation>
    </message>
    <message>
        <source>Click the object to crack</source>
        <translation>Das Objekt anklicken, das Risse bekommen soll</translation>
    </message>
    <message>
        <source>Drag: draw   Click: add a node   Drag a node: move it   Ctrl+drag it: branch   Shift+click: join</source>
        <translation>Ziehen: zeichnen   Klick: neuer Knoten   Knoten ziehen: verschieben   mit Strg: verzweigen   Umschalt+Klick: verbinden</translation>
    </message>
    <message>
        <source>Crack pattern</source>
        <translation>Rissmuster</translation>
    </message>
    <message>
        <source>Drag: draw. Click: add a node, or split a crack. Drag a node: move it, or drop it on another.
Ctrl+drag a node: branch. Shift+click: join. Delete: remove the node.
Ctrl+wheel: zoom. Right-drag: pan. F: fit.</source>
        <translation>Ziehen: zeichnen. Klick: Knoten hinzufügen oder Riss teilen. Knoten ziehen: verschieben oder auf einem anderen ablegen.
Knoten mit Strg ziehen: verzweigen. Umschalt+Klick: verbinden. Entf: Knoten entfernen.
Strg+Mausrad: zoomen. Rechtsziehen: schwenken. F: einpassen.</translation>
    </message>
    <message>
        <source>Drag or click to draw a crack</source>
        <translation>Ziehen oder Klicken zeichnet einen Riss</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>Breite ändern</translation>
    </message>
    <message>
        <source>Set Depth</source>
        <translation>Tiefe ändern</translation>
    </message>
    <message>
        <source>Generate Cracks</source>
        <translation>Risse erzeugen</translation>
    </message>
    <message>
        <source>Crack patterns (*.%1)</source>
        <translation>Rissmuster (*.%1)</translation>
    </message>
    <message>
        <source>Load Pattern</source>
        <translation>Muster laden</translation>
    </message>
    <message>
        <source>Save Pattern</source>
        <translation>Muster speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Generate &amp;Branching Cracks</source>
        <translation>&amp;Verzweigte Risse erzeugen</translation>
    </message>
    <message>
        <source>Generate &amp;Impact Cracks</source>
        <translation>&amp;Einschlagrisse erzeugen</translation>
    </message>
    <message>
        <source>Generate &amp;Mud Cracks</source>
        <translation>&amp;Trockenrisse erzeugen</translation>
    </message>
    <message>
        <source>&amp;Clear the Pattern</source>
        <translation>&amp;Muster leeren</translation>
    </message>
    <message>
        <source>&amp;Load a Pattern…</source>
        <translation>Muster &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Save the Pattern…</source>
        <translation>Muster &amp;speichern…</translation>
    </message>
    <message>
        <source>Join Nodes</source>
        <translation>Knoten verbinden</translation>
    </message>
    <message>
        <source>Split Crack</source>
        <translation>Riss teilen</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Move Anchor</source>
        <translation>Anker verschieben</translation>
    </message>
    <message>
        <source>Move Node</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Draw Crack</source>
        <translation>Riss zeichnen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Of the crack at this node, from rim to rim.</source>
        <translation>Die Breite des Risses an diesem Knoten, von Rand zu Rand.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Of the crack at this node.</source>
        <translation>Die Tiefe des Risses an diesem Knoten.</translation>
    </message>
    <message>
        <source>Of the crack that leads to this node.</source>
        <translation>Gilt für den Riss, der zu diesem Knoten führt.</translation>
    </message>
    <message>
        <source>Of the crack that leads to this node, counter-clockwise from the right.</source>
        <translation>Gilt für den Riss, der zu diesem Knoten führt, von rechts aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Draw on Model</source>
        <translation>Am Modell zeichnen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>How far that crack turns from the one before it.</source>
        <translation>Wie weit dieser Riss vom vorigen abbiegt.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Resize Obstacle</source>
        <translation>Hindernisgröße ändern</translation>
    </message>
    <message>
        <source>Erase Region</source>
        <translation>Bereich radieren</translation>
    </message>
    <message>
        <source>Paint Region</source>
        <translation>Bereich malen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Point at a goal, a start or an obstacle first.</source>
        <translation>Zuerst auf ein Ziel, einen Start oder ein Hindernis zeigen.</translation>
    </message>
    <message>
        <source>Click the object to crawl on</source>
        <translation>Das Objekt anklicken, auf dem gekrabbelt werden soll</translation>
    </message>
    <message>
        <source>Drag: paint   Ctrl+drag: erase   [ ]: brush size</source>
        <translation>Ziehen: malen   Strg+Ziehen: radieren   [ ]: Pinselgröße</translation>
    </message>
    <message>
        <source>Click: place   Drag a mark: move it   Drag a ring: resize   Ctrl+click: delete</source>
        <translation>Klick: setzen   Markierung ziehen: verschieben   Ring ziehen: Größe ändern   Strg+Klick: löschen</translation>
    </message>
    <message>
        <source>Add Crawl</source>
        <translation>Krabbeln hinzufügen</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gleichmäßig</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Weight at X %1, Y %2, Z %3</source>
        <translation>Gewicht bei X %1, Y %2, Z %3</translation>
    </message>
    <message>
        <source>That is not a number, or arithmetic that gives one.</source>
        <translation>Das ist weder eine Zahl noch eine Rechnung, die eine ergibt.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>Der Wert muss zwischen %1 und %2 liegen.</translation>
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
        <translation>Die Szene konnte nicht angezeigt werden</translation>
    </message>
    <message>
        <source>Evaluating %1</source>
        <translation>%1 wird berechnet</translation>
    </message>
    <message>
        <source>Preparing the view</source>
        <translation>Ansicht wird vorbereitet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>two fingers</source>
        <translation>zwei Finger</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>right-drag</source>
        <translation>Rechtsziehen</translation>
    </message>
    <message>
        <source>middle-drag</source>
        <translation>Ziehen mit Mitteltaste</translation>
    </message>
    <message>
        <source>%1: orbit   %2: pan   %3: zoom</source>
        <translation>%1: kreisen   %2: schwenken   %3: zoomen</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>%1  ·  grid %2</source>
        <translation>%1  ·  Raster %2</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>click, or drag a box</source>
        <translation>Klicken oder Rahmen aufziehen</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Shift+click, Shift+box</source>
        <translation>Umschalt+Klick, Umschalt+Rahmen</translation>
    </message>
    <message>
        <source>Take out of the selection</source>
        <translation>Aus der Auswahl entfernen</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+box</source>
        <translation>Umschalt+Klick, Strg+Rahmen</translation>
    </message>
    <message>
        <source>During a drag</source>
        <translation>Beim Ziehen</translation>
    </message>
    <message>
        <source>Keep to an axis</source>
        <translation>Auf eine Achse beschränken</translation>
    </message>
    <message>
        <source>X, Y, Z</source>
        <translation>X, Y, Z</translation>
    </message>
    <message>
        <source>Keep to a plane</source>
        <translation>Auf eine Ebene beschränken</translation>
    </message>
    <message>
        <source>Shift+X, Shift+Y, Shift+Z</source>
        <translation>Umschalt+X, Umschalt+Y, Umschalt+Z</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>Einrasten umkehren</translation>
    </message>
    <message>
        <source>hold Ctrl</source>
        <translation>Strg gedrückt halten</translation>
    </message>
    <message>
        <source>Exact amount</source>
        <translation>Genauer Wert</translation>
    </message>
    <message>
        <source>type it; Space starts the next axis</source>
        <translation>Eintippen; Leertaste führt zur nächsten Achse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Esc, right-click</source>
        <translation>Esc, Rechtsklick</translation>
    </message>
    <message>
        <source>Soft selection&apos;s radius</source>
        <translation>Radius der weichen Auswahl</translation>
    </message>
    <message>
        <source>With the pen</source>
        <translation>Mit dem Stift</translation>
    </message>
    <message>
        <source>Add a corner, or a smooth point</source>
        <translation>Ecke oder glatten Punkt hinzufügen</translation>
    </message>
    <message>
        <source>click, or drag</source>
        <translation>Klicken oder ziehen</translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>click the curve</source>
        <translation>Kurve anklicken</translation>
    </message>
    <message>
        <source>Draw on from an end</source>
        <translation>An einem Ende weiterzeichnen</translation>
    </message>
    <message>
        <source>click that end</source>
        <translation>Dieses Ende anklicken</translation>
    </message>
    <message>
        <source>Close the curve</source>
        <translation>Kurve schließen</translation>
    </message>
    <message>
        <source>click its other end</source>
        <translation>Das andere Ende anklicken</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Select an object to see its settings.</source>
        <translation>Ein Objekt auswählen, um seine Einstellungen zu sehen.</translation>
    </message>
    <message>
        <source>Keyframe of %1</source>
        <translation>Keyframe für %1</translation>
    </message>
    <message>
        <source>Animate it: set a keyframe at this frame</source>
        <translation>Animieren: in diesem Frame einen Keyframe setzen</translation>
    </message>
    <message>
        <source>It is animated. A change, or a click here, sets a keyframe</source>
        <translation>Animiert. Eine Änderung oder ein Klick hier setzt einen Keyframe</translation>
    </message>
    <message>
        <source>Remove the keyframe at this frame</source>
        <translation>Keyframe in diesem Frame entfernen</translation>
    </message>
    <message>
        <source>Remove Keyframe of %1</source>
        <translation>Keyframe für %1 entfernen</translation>
    </message>
    <message>
        <source>Set Keyframe of %1</source>
        <translation>Keyframe für %1 setzen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Find Missing Files</source>
        <translation>Fehlende Dateien suchen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>In der Befehlszeile: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (gesperrt)</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternobjekt</translation>
    </message>
    <message>
        <source>The object that it moves with.</source>
        <translation>Das Objekt, mit dem sich dieses mitbewegt.</translation>
    </message>
    <message>
        <source>Set Parent</source>
        <translation>Elternobjekt ändern</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Berechnung läuft</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Detail finer than a voxel. The textured view projects it along the three axes.</source>
        <translation>Details, die feiner als ein Voxel sind. Die texturierte Ansicht projiziert sie entlang der drei Achsen.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What exported files call the material.</source>
        <translation>Wie das Material in exportierten Dateien heißt.</translation>
    </message>
    <message>
        <source>It also tints the colour image.</source>
        <translation>Tönt auch das Farbbild.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>In a relaxed surface: at 0 it blends into other materials, at 1 its boundaries are sharp, and at 2 it stays in blocks.</source>
        <translation>Bei einer entspannten Oberfläche: Bei 0 geht das Material in andere über, bei 1 sind seine Grenzen scharf, bei 2 bleibt es in Blöcken.</translation>
    </message>
    <message>
        <source>Colour image</source>
        <translation>Farbbild</translation>
    </message>
    <message>
        <source>Its colours.</source>
        <translation>Die Farben des Materials.</translation>
    </message>
    <message>
        <source>Normal image</source>
        <translation>Normalenbild</translation>
    </message>
    <message>
        <source>Its bumps, with green pointing up.</source>
        <translation>Die Unebenheiten des Materials; Grün zeigt nach oben.</translation>
    </message>
    <message>
        <source>Its relief, with white on the surface.</source>
        <translation>Das Relief des Materials; Weiß liegt auf der Oberfläche.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>The width that the images span.</source>
        <translation>Die Breite, über die sich die Bilder erstrecken.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>How deep the black of the height image looks.</source>
        <translation>Wie tief das Schwarz des Höhenbilds wirkt.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Selected points</source>
        <translation>Ausgewählte Punkte</translation>
    </message>
    <message>
        <source>The middle of the selected control points, in the world.</source>
        <translation>Die Mitte der ausgewählten Kontrollpunkte, in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Place Points</source>
        <translation>Punkte platzieren</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 Punkte</translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation>Einflussradius</translation>
    </message>
    <message>
        <source>Points this near to the selected ones follow them in part. The wheel changes it during a drag.</source>
        <translation>Punkte in diesem Umkreis der ausgewählten folgen ihnen teilweise. Beim Ziehen ändert das Mausrad den Radius.</translation>
    </message>
    <message>
        <source>Mirror across</source>
        <translation>Spiegelachse</translation>
    </message>
    <message>
        <source>A point&apos;s twin on the other side of the object&apos;s origin, along this axis, moves as its mirror image.</source>
        <translation>Das Gegenstück eines Punkts, das entlang dieser Achse jenseits des Objektursprungs liegt, bewegt sich spiegelbildlich mit.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Formwright</source>
        <translation>Formwright</translation>
    </message>
    <message>
        <source>Procedural geometry that follows your hand</source>
        <translation>Prozedurale Geometrie, die Ihrer Hand folgt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>Kettle</source>
        <translation>Teekessel</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>Faltenwurf</translation>
    </message>
    <message>
        <source>Still Life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Pottery</source>
        <translation>Keramik</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Archway</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Häuschen</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Findling</translation>
    </message>
    <message>
        <source>Carving</source>
        <translation>Bildhauerei</translation>
    </message>
    <message>
        <source>Drying Mud</source>
        <translation>Trockener Schlamm</translation>
    </message>
    <message>
        <source> %1   in %2</source>
        <translation> %1   in %2</translation>
    </message>
    <message>
        <source>Nothing yet. Open a project, an OBJ, voxels, patches or a map, or drop one on this window.</source>
        <translation>Noch nichts. Ein Projekt, eine OBJ-Datei, Voxel, Patches oder eine Map öffnen oder auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Evaluation is paused, so the view may be out of date.</source>
        <translation>Die Berechnung pausiert, die Ansicht kann veraltet sein.</translation>
    </message>
    <message>
        <source>Cancelled, so the view is out of date. F5 evaluates again.</source>
        <translation>Abgebrochen, daher ist die Ansicht veraltet. F5 berechnet neu.</translation>
    </message>
    <message>
        <source>%L1 triangles  ·  %2 ms</source>
        <translation>%L1 Dreiecke  ·  %2 ms</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to scrub. Drag a keyframe to move it, or right-click it for more.</source>
        <translation>Zum Spulen ziehen. Keyframes lassen sich durch Ziehen verschieben; ein Rechtsklick bietet mehr.</translation>
    </message>
    <message>
        <source>Delete Keyframes</source>
        <translation>Keyframes löschen</translation>
    </message>
    <message>
        <source>Move Keyframes</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>Li&amp;near</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Halten</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>Interpolation ändern</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Set Timeline</source>
        <translation>Zeitleiste ändern</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Ansichtsfenster</translation>
    </message>
    <message>
        <source>The viewport needs OpenGL 3.3, which this display does not offer.
You can still change settings, save and export.</source>
        <translation>Das Ansichtsfenster benötigt OpenGL 3.3, das diese Anzeige nicht bietet.
Einstellungen ändern, Speichern und Exportieren sind weiterhin möglich.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>The colours of the window and the viewport.</source>
        <translation>Die Farben des Fensters und des Ansichtsfensters.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>It changes when Formwright is next started. German and Chinese are machine translations, which no native speaker has reviewed.</source>
        <translation>Gilt ab dem nächsten Start von Formwright. Deutsch und Chinesisch sind maschinelle Übersetzungen, die kein Muttersprachler geprüft hat.</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Which buttons move the camera.</source>
        <translation>Welche Tasten die Kamera bewegen.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>Trackpad</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Automatisch sichern</translation>
    </message>
    <message>
        <source>The seconds between copies of unsaved work. 0 makes none.</source>
        <translation>Sekunden zwischen den Kopien ungespeicherter Arbeit. Bei 0 entstehen keine.</translation>
    </message>
    <message>
        <source>Undo memory</source>
        <translation>Verlaufsspeicher</translation>
    </message>
    <message>
        <source>In MiB. Beyond about so much, the oldest steps are forgotten.</source>
        <translation>In MiB. Ab etwa dieser Menge werden die ältesten Schritte vergessen.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>The most that work at once. 0 uses every core.</source>
        <translation>Wie viele höchstens zugleich arbeiten. 0 nutzt alle Kerne.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Take It Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>Kein Kürzel</translation>
    </message>
    <message>
        <source>Usual Keys</source>
        <translation>Standardkürzel</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”.</source>
        <translation>%1 gehört zu „%2“.</translation>
    </message>
    <message>
        <source>That is not one key, with or without Ctrl, Shift and Alt.</source>
        <translation>Das ist keine einzelne Taste, mit oder ohne Strg, Umschalt und Alt.</translation>
    </message>
    <message>
        <source>%1 opens a menu.</source>
        <translation>%1 öffnet ein Menü.</translation>
    </message>
    <message>
        <source>It is hidden. The eye in the outliner shows it.</source>
        <translation>Das Objekt ist ausgeblendet. Das Auge in der Objektliste blendet es ein.</translation>
    </message>
    <message>
        <source>To sculpt this, use Voxels › Make Sculptable first.</source>
        <translation>Zum Modellieren zuerst „Voxel › Modellierbar machen“ verwenden.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Drag on the ground: start a volume   Click a volume: sculpt it</source>
        <translation>Auf dem Boden ziehen: neues Volumen   Volumen anklicken: modellieren</translation>
    </message>
    <message>
        <source>Drag: a box   Shift: erase   Ctrl+click: pick a material</source>
        <translation>Ziehen: Quader   Umschalt: radieren   Strg+Klick: Material aufnehmen</translation>
    </message>
    <message>
        <source>Drag: a line   Shift: erase   [ ]: size</source>
        <translation>Ziehen: Linie   Umschalt: radieren   [ ]: Größe</translation>
    </message>
    <message>
        <source>Click: one layer   Drag: pull the face out or push it in</source>
        <translation>Klick: eine Schicht   Ziehen: Fläche herausziehen oder hineindrücken</translation>
    </message>
    <message>
        <source>Click in a hollow: fill it to that level</source>
        <translation>Klick in eine Mulde: bis zu dieser Höhe füllen</translation>
    </message>
    <message>
        <source>Click: all joined voxels of that material</source>
        <translation>Klick: alle zusammenhängenden Voxel dieses Materials</translation>
    </message>
    <message>
        <source>Click: take that voxel&apos;s material</source>
        <translation>Klick: Material dieses Voxels aufnehmen</translation>
    </message>
    <message>
        <source>Drag: select   Shift: add   Ctrl: take out   Drag the selection: move it</source>
        <translation>Ziehen: auswählen   Umschalt: hinzufügen   Strg: abwählen   Auswahl ziehen: verschieben</translation>
    </message>
    <message>
        <source>Click: select a material   Shift: add   Ctrl: take out   Drag the selection: move it</source>
        <translation>Klick: Material auswählen   Umschalt: hinzufügen   Strg: abwählen   Auswahl ziehen: verschieben</translation>
    </message>
    <message>
        <source>Drag: draw   Shift: erase   Ctrl+click: pick a material   [ ]: size</source>
        <translation>Ziehen: zeichnen   Umschalt: radieren   Strg+Klick: Material aufnehmen   [ ]: Größe</translation>
    </message>
    <message>
        <source>Drag over the surface   [ ]: size</source>
        <translation>Über die Oberfläche ziehen   [ ]: Größe</translation>
    </message>
    <message>
        <source>Wheel: depth   Esc: cancel</source>
        <translation>Mausrad: Tiefe   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move Voxels</source>
        <translation>Voxel verschieben</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Ctrl: copy   X, Y, Z: along one axis   Esc: cancel</source>
        <translation>Strg: kopieren   X, Y, Z: entlang einer Achse   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Selected voxels: %L1</source>
        <translation>Ausgewählte Voxel: %L1</translation>
    </message>
    <message>
        <source>Wheel: height   Esc: cancel</source>
        <translation>Mausrad: Höhe   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Ctrl: end in the air   Esc: cancel</source>
        <translation>Strg: in der Luft enden   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Paint Face</source>
        <translation>Fläche bemalen</translation>
    </message>
    <message>
        <source>Extrude Face</source>
        <translation>Fläche extrudieren</translation>
    </message>
    <message>
        <source>Drag: pull the face out or push it in   Esc: cancel</source>
        <translation>Ziehen: Fläche herausziehen oder hineindrücken   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Add Empty Volume</source>
        <translation>Leeres Volumen hinzufügen</translation>
    </message>
    <message>
        <source>Delete Voxels</source>
        <translation>Voxel löschen</translation>
    </message>
    <message>
        <source>Paint Voxels</source>
        <translation>Voxel bemalen</translation>
    </message>
    <message>
        <source>Duplicate Voxels</source>
        <translation>Voxel duplizieren</translation>
    </message>
    <message>
        <source>Paste Voxels</source>
        <translation>Voxel einfügen</translation>
    </message>
    <message>
        <source>the clipboard holds no voxels</source>
        <translation>die Zwischenablage enthält keine Voxel</translation>
    </message>
    <message>
        <source>Add Voxels</source>
        <translation>Voxel hinzufügen</translation>
    </message>
    <message>
        <source>Erase Voxels</source>
        <translation>Voxel radieren</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Abflachen</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>Aufrauen</translation>
    </message>
    <message>
        <source>Shift: add to the selection   Ctrl: take out of it   Esc: cancel</source>
        <translation>Umschalt: zur Auswahl hinzufügen   Strg: abwählen   Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Drag a point: move it   Drag elsewhere: box select   Shift+click: add   Tab: whole objects</source>
        <translation>Punkt ziehen: verschieben   Daneben ziehen: Rahmenauswahl   Umschalt+Klick: hinzufügen   Tab: ganze Objekte</translation>
    </message>
    <message>
        <source>Click: select   Shift+click: add   W, E, R: move, rotate, scale</source>
        <translation>Klick: auswählen   Umschalt+Klick: hinzufügen   W, E, R: verschieben, drehen, skalieren</translation>
    </message>
    <message>
        <source>%1   Tab: control points</source>
        <translation>%1   Tab: Kontrollpunkte</translation>
    </message>
    <message>
        <source>%1   Double-click: edit its input</source>
        <translation>%1   Doppelklick: Eingabe bearbeiten</translation>
    </message>
    <message>
        <source>Drag the dot: move it over the surface   Drag its ring: change its reach</source>
        <translation>Punkt ziehen: über die Oberfläche verschieben   Ring ziehen: Reichweite ändern</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Start Curve</source>
        <translation>Kurve beginnen</translation>
    </message>
    <message>
        <source>Drag: pull out handles   Release: set the point   Esc: cancel</source>
        <translation>Ziehen: Griffe herausziehen   Loslassen: Punkt setzen   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Close Curve</source>
        <translation>Kurve schließen</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>It is a NURBS curve now, so that its shape could stay.</source>
        <translation>Die Kurve ist jetzt eine NURBS-Kurve, damit ihre Form erhalten bleibt.</translation>
    </message>
    <message>
        <source>It is a Bézier curve now, so that its shape could stay.</source>
        <translation>Die Kurve ist jetzt eine Bézier-Kurve, damit ihre Form erhalten bleibt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Click: corner   Drag: smooth point   Click the other end: close   Del: take back   Enter: finish</source>
        <translation>Klick: Ecke   Ziehen: glatter Punkt   Klick aufs andere Ende: schließen   Entf: zurücknehmen   Enter: beenden</translation>
    </message>
    <message>
        <source>Click or drag: start a curve   Click an end: draw on   Click the curve: insert   Enter: finish</source>
        <translation>Klick oder Ziehen: neue Kurve   Klick auf Ende: weiterzeichnen   Klick auf Kurve: einfügen   Enter: beenden</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>Punkte drehen</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>Punkte skalieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Punkte verschieben</translation>
    </message>
    <message>
        <source>X, Y, Z: axis   Shift+X, Y, Z: plane   Ctrl: %1   Type a value   Enter: accept   Esc: cancel</source>
        <translation>X, Y, Z: Achse   Umschalt+X, Y, Z: Ebene   Strg: %1   Wert eintippen   Enter: bestätigen   Esc: abbrechen</translation>
    </message>
    <message>
        <source>no snapping</source>
        <translation>nicht einrasten</translation>
    </message>
    <message>
        <source>snap</source>
        <translation>einrasten</translation>
    </message>
    <message>
        <source>Wheel: soft radius   %1</source>
        <translation>Mausrad: Einflussradius   %1</translation>
    </message>
    <message>
        <source>Paint starts</source>
        <translation>Startbereich</translation>
    </message>
    <message>
        <source>Paint obstacles</source>
        <translation>Sperrbereich</translation>
    </message>
    <message>
        <source>Radius of the brush and of a new obstacle, in pixels</source>
        <translation>Radius des Pinsels und eines neuen Hindernisses, in Pixeln</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Could not autosave</source>
        <translation>Automatisches Speichern fehlgeschlagen</translation>
    </message>
    <message>
        <source>Could not open</source>
        <translation>Öffnen fehlgeschlagen</translation>
    </message>
    <message>
        <source>Could not import</source>
        <translation>Import fehlgeschlagen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Could not save</source>
        <translation>Speichern fehlgeschlagen</translation>
    </message>
    <message>
        <source>Collect Linked Files</source>
        <translation>Verknüpfte Dateien sammeln</translation>
    </message>
    <message>
        <source>Collecting files</source>
        <translation>Dateien werden gesammelt</translation>
    </message>
    <message>
        <source>Could not collect the files</source>
        <translation>Sammeln der Dateien fehlgeschlagen</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>Auswahl exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Sequence</source>
        <translation>Sequenz exportieren</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Could not export</source>
        <translation>Export fehlgeschlagen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Could not recover</source>
        <translation>Wiederherstellen fehlgeschlagen</translation>
    </message>
    <message>
        <source>Formwright ended without saving %1. There is an autosave from %2.</source>
        <translation>Formwright wurde beendet, ohne %1 zu speichern. Es gibt eine automatische Sicherung vom %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Recover Paused</source>
        <translation>Pausiert wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>and %1 more warnings</source>
        <translation>und %1 weitere Warnungen</translation>
    </message>
    <message>
        <source>All that Formwright reads</source>
        <translation>Alle unterstützten Formate</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>%1-edited</source>
        <translation>%1-bearbeitet</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it, and any later frames?</source>
        <translation>%1 existiert bereits. Diese Datei und etwaige spätere Frames ersetzen?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 is also open in another Formwright. Neither will save over the other&apos;s work without asking.</source>
        <translation>%1 ist auch in einem anderen Formwright geöffnet. Keines überschreibt ungefragt die Arbeit des anderen.</translation>
    </message>
    <message>
        <source>Formwright ended while it last evaluated %1, so evaluation is paused. Lower or hide what is heavy, then resume.</source>
        <translation>Formwright wurde beim letzten Berechnen von %1 beendet, daher pausiert die Berechnung. Verringern Sie Aufwendiges oder blenden Sie es aus, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to keep it.</source>
        <translation>%1 wurde verschoben oder gelöscht. Speichern Sie, um das Projekt zu behalten.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Replacing it would lose those changes.</source>
        <translation>Beim Ersetzen gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Objektliste</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Eins&amp;tellungen…</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Voriger Bereich</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>About Formwright</source>
        <translation>Über Formwright</translation>
    </message>
    <message>
        <source>Formwright %1
An editor for procedural geometry.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Formwright %1
Ein Editor für prozedurale Geometrie.

Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About Formwright</source>
        <translation>Über &amp;Formwright</translation>
    </message>
    <message>
        <source>Save the &amp;View as an Image…</source>
        <translation>&amp;Ansicht als Bild speichern…</translation>
    </message>
    <message>
        <source>Save the &amp;Timeline as Images…</source>
        <translation>Zei&amp;tleiste als Bilder speichern…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>%1[*] — Formwright</source>
        <translation>%1[*] — Formwright</translation>
    </message>
    <message>
        <source>Export Under Way</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Stop the export and close?</source>
        <translation>Export abbrechen und schließen?</translation>
    </message>
    <message>
        <source>32 units to the metre</source>
        <translation>32 Einheiten pro Meter</translation>
    </message>
    <message>
        <source>Units to the metre:</source>
        <translation>Einheiten pro Meter:</translation>
    </message>
    <message>
        <source>Units to the metre</source>
        <translation>Einheiten pro Meter</translation>
    </message>
    <message>
        <source>How far a surface that has to be converted may move, in the file&apos;s units. At 0 it is a thousandth of each object&apos;s size.</source>
        <translation>Wie weit sich eine Oberfläche beim Umwandeln verschieben darf, in den Einheiten der Datei. 0 steht für ein Tausendstel der jeweiligen Objektgröße.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>As in the scene</source>
        <translation>Wie in der Szene</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Size of the brush, in voxels</source>
        <translation>Pinselgröße in Voxeln</translation>
    </message>
    <message>
        <source>One material</source>
        <translation>Ein Material</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Sculpting tools</source>
        <translation>Modellierwerkzeuge</translation>
    </message>
    <message>
        <source>Sculpting options</source>
        <translation>Modellieroptionen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Layer of the slice</source>
        <translation>Schicht des Schnitts</translation>
    </message>
    <message>
        <source>This layer alone</source>
        <translation>Nur diese Schicht</translation>
    </message>
    <message>
        <source>Snap step</source>
        <translation>Einrastschritt</translation>
    </message>
    <message>
        <source>The step that moves snap to. Auto follows the grid as you zoom, and [ and ] halve and double it.</source>
        <translation>Der Schritt, in dem Verschiebungen einrasten. „Auto“ folgt beim Zoomen dem Raster; [ und ] halbieren und verdoppeln ihn.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Dezimal</translation>
    </message>
    <message>
        <source>Powers of two</source>
        <translation>Zweierpotenzen</translation>
    </message>
    <message>
        <source>1/%1 m</source>
        <translation>1/%1 m</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Save the View</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>Save the Timeline</source>
        <translation>Zeitleiste speichern</translation>
    </message>
    <message>
        <source>Saving images…</source>
        <translation>Bilder werden gespeichert…</translation>
    </message>
    <message>
        <source>there is no picture to save</source>
        <translation>es gibt kein Bild zum Speichern</translation>
    </message>
    <message>
        <source>the maps throw the copies too far; make them shrink, or lower “depth”</source>
        <translation>die Abbildungen werfen die Kopien zu weit; lassen Sie sie verkleinern, oder senken Sie „depth“</translation>
    </message>
    <message>
        <source>a depth of %1 would make %2 copies, and the limit is %3; lower “depth” to %4</source>
        <translation>eine Tiefe von %1 ergäbe %2 Kopien, und die Grenze ist %3; senken Sie „depth“ auf %4</translation>
    </message>
    <message>
        <source>“%1” cannot be a symbol</source>
        <translation>„%1“ kann kein Symbol sein</translation>
    </message>
    <message>
        <source>“%1” takes no parameters</source>
        <translation>„%1“ nimmt keine Parameter</translation>
    </message>
    <message>
        <source>there are more than %1 different symbols</source>
        <translation>es gibt mehr als %1 verschiedene Symbole</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1 iterations would make %2 modules, and the limit is %3; lower “iterations” to %4</source>
        <translation>%1 Iterationen ergäben %2 Module, und die Grenze ist %3; senken Sie „iterations“ auf %4</translation>
    </message>
    <message>
        <source>rules would be tried more than %1 times; lower “iterations” to %2</source>
        <translation>Regeln würden mehr als %1-mal geprüft; senken Sie „iterations“ auf %2</translation>
    </message>
    <message>
        <source>the word would have %1 arguments, and the limit is %2; lower “iterations” to %3</source>
        <translation>das Wort hätte %1 Argumente, und die Grenze ist %2; senken Sie „iterations“ auf %3</translation>
    </message>
    <message>
        <source>“@” must be followed by a factor</source>
        <translation>auf „@“ muss ein Faktor folgen</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>erwartet wurde eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>this “%1” is never closed</source>
        <translation>dieses „%1“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>“%1” is neither an angle, an axiom nor a rule</source>
        <translation>„%1“ ist weder ein Winkel noch ein Axiom oder eine Regel</translation>
    </message>
    <message>
        <source>“%1” has no axiom</source>
        <translation>„%1“ hat kein Axiom</translation>
    </message>
    <message>
        <source>it has no system, which is a name and then braces</source>
        <translation>sie enthält kein System, also keinen Namen mit geschweiften Klammern dahinter</translation>
    </message>
    <message>
        <source>it has no system “%1”; it has %2</source>
        <translation>sie enthält kein System „%1“, sondern %2</translation>
    </message>
    <message>
        <source>The length of a step</source>
        <translation>Die Länge eines Schritts</translation>
    </message>
    <message>
        <source>The time in seconds</source>
        <translation>Die Zeit in Sekunden</translation>
    </message>
    <message>
        <source>there is no axiom; add a line such as “axiom: F”</source>
        <translation>es gibt kein Axiom; fügen Sie eine Zeile wie „axiom: F“ hinzu</translation>
    </message>
    <message>
        <source>standard, houdini or fractint</source>
        <translation>standard, houdini oder fractint</translation>
    </message>
    <message>
        <source>“%1” is neither a setting nor a rule; a remark starts with #</source>
        <translation>„%1“ ist weder eine Einstellung noch eine Regel; ein Kommentar beginnt mit #</translation>
    </message>
    <message>
        <source>there is an axiom already</source>
        <translation>es gibt schon ein Axiom</translation>
    </message>
    <message>
        <source>there are more than %1 rules</source>
        <translation>es gibt mehr als %1 Regeln</translation>
    </message>
    <message>
        <source>the square brackets do not pair up</source>
        <translation>die eckigen Klammern bilden keine Paare</translation>
    </message>
    <message>
        <source>this rule is never used, as an earlier one always matches; to choose among rules, end each with a weight such as “: 0.5”</source>
        <translation>diese Regel wird nie verwendet, da eine frühere immer passt; um zwischen Regeln zu wählen, beenden Sie jede mit einem Gewicht wie „: 0.5“</translation>
    </message>
    <message>
        <source>this rule has no arrow, as in A -&gt; AB</source>
        <translation>diese Regel hat keinen Pfeil wie in A -&gt; AB</translation>
    </message>
    <message>
        <source>a left context is the way from the root, so it has no brackets</source>
        <translation>ein linker Kontext ist der Weg von der Wurzel und hat daher keine Klammern</translation>
    </message>
    <message>
        <source>a rule must have one symbol before its arrow</source>
        <translation>eine Regel muss vor ihrem Pfeil genau ein Symbol haben</translation>
    </message>
    <message>
        <source>a context has more than %1 modules</source>
        <translation>ein Kontext hat mehr als %1 Module</translation>
    </message>
    <message>
        <source>there are more than %1 parameters</source>
        <translation>es gibt mehr als %1 Parameter</translation>
    </message>
    <message>
        <source>The word to start from</source>
        <translation>Das Wort, mit dem es beginnt</translation>
    </message>
    <message>
        <source>The turn, in degrees</source>
        <translation>Die Drehung in Grad</translation>
    </message>
    <message>
        <source>The symbols that draw a step</source>
        <translation>Die Symbole, die einen Schritt zeichnen</translation>
    </message>
    <message>
        <source>The symbols that contexts pass over</source>
        <translation>Die Symbole, die Kontexte überspringen</translation>
    </message>
    <message>
        <source>The only symbols that contexts see</source>
        <translation>Die einzigen Symbole, die Kontexte sehen</translation>
    </message>
    <message>
        <source>The colours that &apos; steps through</source>
        <translation>Die Farben, die &apos; durchläuft</translation>
    </message>
    <message>
        <source>A named value, which gets a control in the inspector</source>
        <translation>Ein benannter Wert, der im Inspektor einen Regler erhält</translation>
    </message>
    <message>
        <source>Rules that apply once after each step</source>
        <translation>Regeln, die nach jedem Schritt einmal gelten</translation>
    </message>
    <message>
        <source>Rules that apply only for drawing</source>
        <translation>Regeln, die nur zum Zeichnen gelten</translation>
    </message>
    <message>
        <source>%1, and the limit is %2; lower “iterations”</source>
        <translation>%1, und die Grenze ist %2; senken Sie „iterations“</translation>
    </message>
    <message>
        <source>it would draw %1 segments</source>
        <translation>es würde %1 Segmente zeichnen</translation>
    </message>
    <message>
        <source>it would place %1 objects</source>
        <translation>es würde %1 Objekte setzen</translation>
    </message>
    <message>
        <source>“%1” has text where a number is needed</source>
        <translation>„%1“ hat Text, wo eine Zahl nötig ist</translation>
    </message>
    <message>
        <source>“%1” takes the turtle to a value beyond %2</source>
        <translation>„%1“ bringt die Schildkröte auf einen Wert über %2</translation>
    </message>
    <message>
        <source>it would use %1 colours</source>
        <translation>es würde %1 Farben verwenden</translation>
    </message>
    <message>
        <source>its polygons would have %1 corners</source>
        <translation>seine Polygone hätten %1 Ecken</translation>
    </message>
    <message>
        <source>a polygon would have %1 corners</source>
        <translation>ein Polygon hätte %1 Ecken</translation>
    </message>
    <message>
        <source>Draw a step</source>
        <translation>Einen Schritt zeichnen</translation>
    </message>
    <message>
        <source>Draw a step that adds no corner to a polygon</source>
        <translation>Einen Schritt zeichnen, der keine Polygonecke hinzufügt</translation>
    </message>
    <message>
        <source>Step without drawing</source>
        <translation>Schritt ohne Zeichnen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Pitch down</source>
        <translation>Nach unten neigen</translation>
    </message>
    <message>
        <source>Pitch up</source>
        <translation>Nach oben neigen</translation>
    </message>
    <message>
        <source>Roll left</source>
        <translation>Nach links rollen</translation>
    </message>
    <message>
        <source>Roll right</source>
        <translation>Nach rechts rollen</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Roll until level</source>
        <translation>Waagerecht rollen</translation>
    </message>
    <message>
        <source>Start a branch</source>
        <translation>Einen Zweig beginnen</translation>
    </message>
    <message>
        <source>End a branch</source>
        <translation>Einen Zweig beenden</translation>
    </message>
    <message>
        <source>Get thinner, or take this width</source>
        <translation>Dünner werden oder diese Breite annehmen</translation>
    </message>
    <message>
        <source>Multiply the step</source>
        <translation>Den Schritt multiplizieren</translation>
    </message>
    <message>
        <source>Take the next colour, or this one</source>
        <translation>Die nächste oder diese Farbe annehmen</translation>
    </message>
    <message>
        <source>Start a polygon</source>
        <translation>Ein Polygon beginnen</translation>
    </message>
    <message>
        <source>Fill the polygon</source>
        <translation>Das Polygon füllen</translation>
    </message>
    <message>
        <source>Add a corner to the polygon</source>
        <translation>Dem Polygon eine Ecke hinzufügen</translation>
    </message>
    <message>
        <source>Place an object: its number, and its size</source>
        <translation>Ein Objekt setzen: seine Nummer und seine Größe</translation>
    </message>
    <message>
        <source>Place a ball of this diameter</source>
        <translation>Eine Kugel dieses Durchmessers setzen</translation>
    </message>
    <message>
        <source>Take this tropism</source>
        <translation>Diesen Tropismus annehmen</translation>
    </message>
    <message>
        <source>Cut off the rest of the branch</source>
        <translation>Den Rest des Zweigs abschneiden</translation>
    </message>
    <message>
        <source>Of an angle in degrees</source>
        <translation>Von einem Winkel in Grad</translation>
    </message>
    <message>
        <source>Gives an angle in degrees</source>
        <translation>Ergibt einen Winkel in Grad</translation>
    </message>
    <message>
        <source>Gives a whole number</source>
        <translation>Ergibt eine ganze Zahl</translation>
    </message>
    <message>
        <source>A random number from 0 up to this</source>
        <translation>Eine Zufallszahl von 0 bis zu dieser</translation>
    </message>
    <message>
        <source>The natural logarithm</source>
        <translation>Der natürliche Logarithmus</translation>
    </message>
    <message>
        <source>Keeps the first between the other two</source>
        <translation>Hält den ersten Wert zwischen den beiden anderen</translation>
    </message>
    <message>
        <source>From the first to the second, as the third goes from 0 to 1</source>
        <translation>Vom ersten zum zweiten Wert, während der dritte von 0 bis 1 geht</translation>
    </message>
    <message>
        <source>A random number between two others</source>
        <translation>Eine Zufallszahl zwischen zwei anderen</translation>
    </message>
    <message>
        <source>A random number with this mean and standard deviation</source>
        <translation>Eine Zufallszahl mit diesem Mittelwert und dieser Standardabweichung</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>“%1” is defined twice</source>
        <translation>„%1“ ist zweimal definiert</translation>
    </message>
    <message>
        <source>a range must go from a lower number to a higher</source>
        <translation>ein Bereich muss von einer kleineren zu einer größeren Zahl gehen</translation>
    </message>
    <message>
        <source>the expression is nested more than %1 deep</source>
        <translation>der Ausdruck ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>“%1” is not defined</source>
        <translation>„%1“ ist nicht definiert</translation>
    </message>
    <message>
        <source>there is no function “%1”</source>
        <translation>es gibt keine Funktion „%1“</translation>
    </message>
    <message>
        <source>the number of values for “%1” must be %2, not %3</source>
        <translation>die Zahl der Werte für „%1“ muss %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>“%1” nests calls more than %2 deep</source>
        <translation>„%1“ verschachtelt Aufrufe tiefer als %2 Ebenen</translation>
    </message>
    <message>
        <source>“%1” gives no finite number</source>
        <translation>„%1“ ergibt keine endliche Zahl</translation>
    </message>
    <message>
        <source>“%1” makes more than %2 bytes of text</source>
        <translation>„%1“ erzeugt mehr als %2 Bytes Text</translation>
    </message>
    <message>
        <source>“%1” divides by zero</source>
        <translation>„%1“ teilt durch null</translation>
    </message>
    <message>
        <source>at “%1”, the script has taken more than %2 steps</source>
        <translation>bei „%1“ hat das Skript mehr als %2 Schritte gebraucht</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as “#4c8f3a”</source>
        <translation>„%1“ ist keine Farbe wie „#4c8f3a“</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>„%1“ gehört nicht hierher</translation>
    </message>
    <message>
        <source>%1 is missing at the end</source>
        <translation>am Ende fehlt %1</translation>
    </message>
    <message>
        <source>expected %1, not “%2”</source>
        <translation>erwartet wurde %1, nicht „%2“</translation>
    </message>
    <message>
        <source>the script has %1 bytes, and the limit is %2</source>
        <translation>das Skript hat %1 Bytes, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>a fractal must have from 1 to %1 maps</source>
        <translation>ein Fraktal muss 1 bis %1 Abbildungen haben</translation>
    </message>
    <message>
        <source>%1 maps</source>
        <translation>%1 Abbildungen</translation>
    </message>
    <message>
        <source>Fractint L-systems</source>
        <translation>Fractint-L-Systeme</translation>
    </message>
    <message>
        <source>L-system</source>
        <translation>L-System</translation>
    </message>
    <message>
        <source>it has %1 systems, and the first was taken; --entry chooses another</source>
        <translation>sie enthält %1 Systeme, und das erste wurde genommen; --entry wählt ein anderes</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation>Tetraeder</translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation>Punktwolke</translation>
    </message>
    <message>
        <source>Another number scatters the points anew.</source>
        <translation>Eine andere Zahl verstreut die Punkte neu.</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>The maps that each place one copy of the whole. Drag, turn and scale them in the viewport.</source>
        <translation>Die Abbildungen, die je eine Kopie des Ganzen setzen. Ziehen, drehen und skalieren Sie sie im Ansichtsfenster.</translation>
    </message>
    <message>
        <source>How many times the maps are applied.</source>
        <translation>Wie oft die Abbildungen angewendet werden.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Grundform</translation>
    </message>
    <message>
        <source>The shape that is copied, unless an object is connected.</source>
        <translation>Die Form, die kopiert wird, sofern kein Objekt verbunden ist.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Repeats the curve round a polygon with this many sides.</source>
        <translation>Wiederholt die Kurve um ein Polygon mit so vielen Seiten.</translation>
    </message>
    <message>
        <source>How many points the cloud has.</source>
        <translation>Wie viele Punkte die Wolke hat.</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>Punktgröße</translation>
    </message>
    <message>
        <source>The diameter of each point of the cloud.</source>
        <translation>Der Durchmesser jedes Punkts der Wolke.</translation>
    </message>
    <message>
        <source>Colour by map</source>
        <translation>Einzeln färben</translation>
    </message>
    <message>
        <source>Gives what each map makes a colour of its own.</source>
        <translation>Gibt dem Ergebnis jeder Abbildung eine eigene Farbe.</translation>
    </message>
    <message>
        <source>Fractal</source>
        <translation>Fraktal</translation>
    </message>
    <message>
        <source>A shape that is made of smaller copies of itself.</source>
        <translation>Eine Form aus kleineren Kopien ihrer selbst.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>A surface to copy in place of the base.</source>
        <translation>Eine Fläche, die anstelle der Grundform kopiert wird.</translation>
    </message>
    <message>
        <source>Fracta&amp;l</source>
        <translation>Frak&amp;tal</translation>
    </message>
    <message>
        <source>&amp;Add a Map</source>
        <translation>Abbildung &amp;hinzufügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Maps</source>
        <translation>Abbildungen &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Maps</source>
        <translation>Abbildungen &amp;löschen</translation>
    </message>
    <message>
        <source>Sierpiński Tetrahedron</source>
        <translation>Sierpiński-Tetraeder</translation>
    </message>
    <message>
        <source>Sierpiński Triangle</source>
        <translation>Sierpiński-Dreieck</translation>
    </message>
    <message>
        <source>Menger Sponge</source>
        <translation>Menger-Schwamm</translation>
    </message>
    <message>
        <source>Koch Snowflake</source>
        <translation>Koch-Schneeflocke</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>Farn</translation>
    </message>
    <message>
        <source>it draws nothing, as its steps have no length or no width</source>
        <translation>es zeichnet nichts, da seine Schritte keine Länge oder keine Breite haben</translation>
    </message>
    <message>
        <source>it draws nothing, as its word is empty</source>
        <translation>es zeichnet nichts, da sein Wort leer ist</translation>
    </message>
    <message>
        <source>it draws nothing, as this generation has no symbol that draws; try another number of iterations</source>
        <translation>es zeichnet nichts, da diese Generation kein zeichnendes Symbol hat; versuchen Sie eine andere Zahl von Iterationen</translation>
    </message>
    <message>
        <source>it draws nothing, as none of its symbols draws; use F, or name those that should in a line such as “draw: A B”</source>
        <translation>es zeichnet nichts, da keines seiner Symbole zeichnet; verwenden Sie F, oder nennen Sie die zeichnenden in einer Zeile wie „draw: A B“</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Grows a plant or a curve from rewriting rules.</source>
        <translation>Lässt eine Pflanze oder eine Kurve aus Ersetzungsregeln wachsen.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>The objects that ~(0), ~(1) and so on place, instead of the built-in leaf, petal and ball.</source>
        <translation>Die Objekte, die ~(0), ~(1) und so weiter setzen, anstelle des eingebauten Blatts, Blütenblatts und der Kugel.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The axiom and the rules, which the script panel edits.</source>
        <translation>Das Axiom und die Regeln, die im Skriptbereich bearbeitet werden.</translation>
    </message>
    <message>
        <source>How many times the rules rewrite the word.</source>
        <translation>Wie oft die Regeln das Wort ersetzen.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>How far the turtle goes for an F that has no argument.</source>
        <translation>Wie weit die Schildkröte bei einem F ohne Argument geht.</translation>
    </message>
    <message>
        <source>Fit to size</source>
        <translation>Auf Größe</translation>
    </message>
    <message>
        <source>Scales it until its longest side is this long. 0 leaves it as the steps make it.</source>
        <translation>Skaliert es, bis seine längste Seite so lang ist. 0 lässt es, wie die Schritte es ergeben.</translation>
    </message>
    <message>
        <source>Another number gives another plant, if the rules leave anything to chance.</source>
        <translation>Eine andere Zahl ergibt eine andere Pflanze, wenn die Regeln etwas dem Zufall überlassen.</translation>
    </message>
    <message>
        <source>What the drawn steps become. Polygons and objects are surfaces either way.</source>
        <translation>Was aus den gezeichneten Schritten wird. Polygone und Objekte sind in jedem Fall Flächen.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Tubes</source>
        <translation>Röhren</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Verjüngung</translation>
    </message>
    <message>
        <source>How much thinner branches get at each fork, unless the rules change the width.</source>
        <translation>Wie viel dünner Zweige an jeder Gabel werden, sofern die Regeln die Breite nicht ändern.</translation>
    </message>
    <message>
        <source>Thinning</source>
        <translation>Verdünnung</translation>
    </message>
    <message>
        <source>What a ! without an argument multiplies the width by.</source>
        <translation>Womit ein ! ohne Argument die Breite multipliziert.</translation>
    </message>
    <message>
        <source>Round the thickest tubes. Thinner ones have fewer.</source>
        <translation>Um die dicksten Röhren. Dünnere haben weniger.</translation>
    </message>
    <message>
        <source>Close ends</source>
        <translation>Enden schließen</translation>
    </message>
    <message>
        <source>Makes each tube a closed solid.</source>
        <translation>Macht jede Röhre zu einem geschlossenen Körper.</translation>
    </message>
    <message>
        <source>+ turns right</source>
        <translation>+ dreht rechts</translation>
    </message>
    <message>
        <source>Swaps + and -, for rules that were written that way round.</source>
        <translation>Vertauscht + und -, für Regeln, die so herum geschrieben wurden.</translation>
    </message>
    <message>
        <source>Tropism</source>
        <translation>Tropismus</translation>
    </message>
    <message>
        <source>How far each drawn step bends the turtle toward the direction.</source>
        <translation>Wie weit jeder gezeichnete Schritt die Schildkröte in die Richtung biegt.</translation>
    </message>
    <message>
        <source>Where tropism pulls, as gravity, light or wind does.</source>
        <translation>Wohin der Tropismus zieht, wie Schwerkraft, Licht oder Wind.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Grown</source>
        <translation>Gewachsen</translation>
    </message>
    <message>
        <source>How far it has grown from the root toward the last tip.</source>
        <translation>Wie weit es von der Wurzel zur letzten Spitze gewachsen ist.</translation>
    </message>
    <message>
        <source>Seconds to grow</source>
        <translation>Wuchsdauer, s</translation>
    </message>
    <message>
        <source>It grows on the timeline in this time. At 0 it is there from the start.</source>
        <translation>Es wächst in dieser Zeit auf der Zeitleiste. Bei 0 ist es von Anfang an da.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>Weide</translation>
    </message>
    <message>
        <source>Spruce</source>
        <translation>Fichte</translation>
    </message>
    <message>
        <source>Cherry in Blossom</source>
        <translation>Blühende Kirsche</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Weed</source>
        <translation>Kraut</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>Hilbert Curve</source>
        <translation>Hilbert-Kurve</translation>
    </message>
    <message>
        <source>Dragon Curve</source>
        <translation>Drachenkurve</translation>
    </message>
    <message>
        <source>Gosper Curve</source>
        <translation>Gosper-Kurve</translation>
    </message>
    <message>
        <source>Koch Island</source>
        <translation>Koch-Insel</translation>
    </message>
    <message>
        <source>an object that it copies has no size</source>
        <translation>ein Objekt, das es kopiert, hat keine Größe</translation>
    </message>
    <message>
        <source>Edit the Script</source>
        <translation>Skript bearbeiten</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Rewrites “%1” in the script.</source>
        <translation>Schreibt „%1“ im Skript um.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>Skript von %1</translation>
    </message>
    <message>
        <source>Search %1 entries</source>
        <translation>%1 Einträge durchsuchen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>Hain</translation>
    </message>
    <message>
        <source>this rule is never used, as nothing makes a “%1” with %2 parameters</source>
        <translation>diese Regel wird nie verwendet, da nichts ein „%1“ mit %2 Parametern erzeugt</translation>
    </message>
    <message>
        <source>this line has no arrow, so it continues the one above; indent it if that is meant</source>
        <translation>diese Zeile hat keinen Pfeil und setzt daher die vorige fort; rücken Sie sie ein, wenn das gemeint ist</translation>
    </message>
    <message>
        <source>Of the trunk; widths that the rules give are scaled to match. 0 chooses one that suits the shape.</source>
        <translation>Die des Stamms; Breiten aus den Regeln werden passend skaliert. 0 wählt eine, die zur Form passt.</translation>
    </message>
    <message>
        <source>rules and blocks are nested more than %1 deep</source>
        <translation>Regeln und Blöcke sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>in the rule “%1”, %2</source>
        <translation>in der Regel „%1“: %2</translation>
    </message>
    <message>
        <source>a face lies more than %1 m away</source>
        <translation>eine Fläche liegt mehr als %1 m entfernt</translation>
    </message>
    <message>
        <source>“%1” selects faces, so it belongs before a colon of comp or setback</source>
        <translation>„%1“ wählt Flächen aus und gehört daher vor einen Doppelpunkt von comp oder setback</translation>
    </message>
    <message>
        <source>one lot would have more than %1 shapes</source>
        <translation>ein Grundstück hätte mehr als %1 Formen</translation>
    </message>
    <message>
        <source>one lot would need work on more than %1 corners</source>
        <translation>für ein Grundstück wären mehr als %1 Ecken zu bearbeiten</translation>
    </message>
    <message>
        <source>a roof&apos;s angle must be from 0 up to 90, not %1</source>
        <translation>die Dachneigung muss mindestens 0 und kleiner als 90 sein, nicht %1</translation>
    </message>
    <message>
        <source>“%1” is not supported, and has no effect</source>
        <translation>„%1“ wird nicht unterstützt und hat keine Wirkung</translation>
    </message>
    <message>
        <source>Raises a roof at this angle</source>
        <translation>Errichtet ein Dach mit dieser Neigung</translation>
    </message>
    <message>
        <source>Puts this shape in the scope</source>
        <translation>Setzt diese Form in den Scope</translation>
    </message>
    <message>
        <source>Makes a prism of each face</source>
        <translation>Macht aus jeder Fläche ein Prisma</translation>
    </message>
    <message>
        <source>Makes a pyramid of this height</source>
        <translation>Erzeugt eine Pyramide dieser Höhe</translation>
    </message>
    <message>
        <source>Moves the outline outward, or inward if negative</source>
        <translation>Verschiebt den Umriss nach außen, bei negativem Wert nach innen</translation>
    </message>
    <message>
        <source>Turns each face over</source>
        <translation>Dreht jede Fläche um</translation>
    </message>
    <message>
        <source>Puts a mesh from a file or an object in the scope</source>
        <translation>Setzt ein Netz aus einer Datei oder einem Objekt in den Scope</translation>
    </message>
    <message>
        <source>an operation or a rule</source>
        <translation>eine Operation oder eine Regel</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>Blöcke sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>“%1” is not in the subset of CGA that Formwright runs</source>
        <translation>„%1“ gehört nicht zu dem Teil von CGA, den Formwright ausführt</translation>
    </message>
    <message>
        <source>there is no operation or rule “%1”</source>
        <translation>es gibt keine Operation oder Regel „%1“</translation>
    </message>
    <message>
        <source>“%1” cannot be set; pass it on as a parameter</source>
        <translation>„%1“ lässt sich nicht setzen; geben Sie den Wert als Parameter weiter</translation>
    </message>
    <message>
        <source>a repeat cannot hold another; split its pieces again</source>
        <translation>eine Wiederholung kann keine weitere enthalten; teilen Sie ihre Stücke erneut</translation>
    </message>
    <message>
        <source>Cuts the shape across an axis</source>
        <translation>Schneidet die Form quer zu einer Achse</translation>
    </message>
    <message>
        <source>no object is connected as “%1”</source>
        <translation>als „%1“ ist kein Objekt verbunden</translation>
    </message>
    <message>
        <source>“%1” is not built in</source>
        <translation>„%1“ ist nicht eingebaut</translation>
    </message>
    <message>
        <source>“%1” cannot be looked for until “rule_file” is set</source>
        <translation>„%1“ kann erst gesucht werden, wenn „rule_file“ gesetzt ist</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>es gibt keine Datei „%1“</translation>
    </message>
    <message>
        <source>only UV set 0 is kept, so this has no effect</source>
        <translation>nur UV-Satz 0 wird behalten, daher hat dies keine Wirkung</translation>
    </message>
    <message>
        <source>a texture&apos;s tile cannot have a size of 0</source>
        <translation>eine Texturkachel kann nicht die Größe 0 haben</translation>
    </message>
    <message>
        <source>this has no effect until setupProjection has run</source>
        <translation>dies wirkt erst, nachdem setupProjection ausgeführt wurde</translation>
    </message>
    <message>
        <source>Sets the colour</source>
        <translation>Setzt die Farbe</translation>
    </message>
    <message>
        <source>Sets the image</source>
        <translation>Setzt das Bild</translation>
    </message>
    <message>
        <source>Sets an attribute of the material or the scope</source>
        <translation>Setzt ein Attribut des Materials oder des Scopes</translation>
    </message>
    <message>
        <source>Records how a texture is laid on</source>
        <translation>Legt fest, wie eine Textur aufgebracht wird</translation>
    </message>
    <message>
        <source>Lays the texture on</source>
        <translation>Bringt die Textur auf</translation>
    </message>
    <message>
        <source>Lists a value beside the script</source>
        <translation>Listet einen Wert neben dem Skript auf</translation>
    </message>
    <message>
        <source>Adds a number to the total of that name</source>
        <translation>Addiert eine Zahl zur Summe dieses Namens</translation>
    </message>
    <message>
        <source>Parts a lot into wings of these depths and the remainder</source>
        <translation>Teilt ein Grundstück in Flügel dieser Tiefen und den Rest</translation>
    </message>
    <message>
        <source>Parts the shape into its faces</source>
        <translation>Zerlegt die Form in ihre Flächen</translation>
    </message>
    <message>
        <source>Cuts strips of this depth off the edges</source>
        <translation>Schneidet Streifen dieser Tiefe von den Kanten ab</translation>
    </message>
    <message>
        <source>Parts a face into a rectangle and the remainder</source>
        <translation>Teilt eine Fläche in ein Rechteck und den Rest</translation>
    </message>
    <message>
        <source>The size of the scope</source>
        <translation>Die Größe des Scopes</translation>
    </message>
    <message>
        <source>From the pivot to the scope</source>
        <translation>Vom Pivot zum Scope</translation>
    </message>
    <message>
        <source>Counted from 0</source>
        <translation>Ab 0 gezählt</translation>
    </message>
    <message>
        <source>How crowded the city is here, from 0 to 1</source>
        <translation>Wie dicht die Stadt hier besiedelt ist, von 0 bis 1</translation>
    </message>
    <message>
        <source>Selects faces</source>
        <translation>Wählt Flächen aus</translation>
    </message>
    <message>
        <source>no roof fits this outline</source>
        <translation>auf diesen Umriss passt kein Dach</translation>
    </message>
    <message>
        <source>this file imports itself</source>
        <translation>diese Datei importiert sich selbst</translation>
    </message>
    <message>
        <source>there are more than %1 imports</source>
        <translation>es gibt mehr als %1 Importe</translation>
    </message>
    <message>
        <source>a rule such as “Lot --&gt; extrude(10)”</source>
        <translation>eine Regel wie „Lot --&gt; extrude(10)“</translation>
    </message>
    <message>
        <source>the imported file has no attr “%1”</source>
        <translation>die importierte Datei hat kein attr „%1“</translation>
    </message>
    <message>
        <source>“%1” cannot start, as it has parameters; mark another rule with @StartRule</source>
        <translation>„%1“ hat Parameter und kann daher nicht beginnen; markieren Sie eine andere Regel mit @StartRule</translation>
    </message>
    <message>
        <source>Moves the scope along its axes</source>
        <translation>Verschiebt den Scope entlang seiner Achsen</translation>
    </message>
    <message>
        <source>Sets the size of the scope</source>
        <translation>Setzt die Größe des Scopes</translation>
    </message>
    <message>
        <source>Turns the shape about the pivot&apos;s axes</source>
        <translation>Dreht die Form um die Achsen des Pivots</translation>
    </message>
    <message>
        <source>Centres it in the scope that the rule started with</source>
        <translation>Zentriert sie in dem Scope, mit dem die Regel begann</translation>
    </message>
    <message>
        <source>Turns the scope, and leaves the geometry</source>
        <translation>Dreht den Scope und lässt die Geometrie stehen</translation>
    </message>
    <message>
        <source>Turns the scope to the world&apos;s axes</source>
        <translation>Richtet den Scope an den Weltachsen aus</translation>
    </message>
    <message>
        <source>Turns the scope to a face and an edge</source>
        <translation>Richtet den Scope an einer Fläche und einer Kante aus</translation>
    </message>
    <message>
        <source>the lot has no area</source>
        <translation>das Grundstück hat keine Fläche</translation>
    </message>
    <message>
        <source>the split would make %1 pieces, and the limit is %2</source>
        <translation>die Teilung ergäbe %1 Stücke, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 ist größer als die Grenze von %2</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3</source>
        <translation>%1 liegt nicht zwischen %2 und %3</translation>
    </message>
    <message>
        <source>a face has %1 corners, and the limit for this is %2</source>
        <translation>eine Fläche hat %1 Ecken, und die Grenze hierfür ist %2</translation>
    </message>
    <message>
        <source>there would be more than %1 lots; lower “size” or raise “lot_area”</source>
        <translation>es gäbe mehr als %1 Grundstücke; verringern Sie „size“ oder erhöhen Sie „lot_area“</translation>
    </message>
    <message>
        <source>there would be more than %1 stretches of street; lower “size” or raise “block_size”</source>
        <translation>es gäbe mehr als %1 Straßenabschnitte; verringern Sie „size“ oder erhöhen Sie „block_size“</translation>
    </message>
    <message>
        <source>it has more than %1 materials</source>
        <translation>es hat mehr als %1 Materialien</translation>
    </message>
    <message>
        <source>True with this probability</source>
        <translation>Wahr mit dieser Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>the percentages add up to %1, which is over 100</source>
        <translation>die Prozentsätze ergeben zusammen %1, also mehr als 100</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Edited by hand</source>
        <translation>Von Hand bearbeitet</translation>
    </message>
    <message>
        <source>a lot must have from 3 to %1 corners</source>
        <translation>ein Grundstück muss 3 bis %1 Ecken haben</translation>
    </message>
    <message>
        <source>%1 corners</source>
        <translation>%1 Ecken</translation>
    </message>
    <message>
        <source>CGA rules</source>
        <translation>CGA-Regeln</translation>
    </message>
    <message>
        <source>%1: the rules name this file, which cannot be collected under that name</source>
        <translation>%1: Die Regeln nennen diese Datei, die sich unter diesem Namen nicht sammeln lässt</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>es ist keine Textdatei</translation>
    </message>
    <message>
        <source>rules can insert only these: %1</source>
        <translation>Regeln können nur diese einfügen: %1</translation>
    </message>
    <message>
        <source>the outline of “lot” crosses itself</source>
        <translation>der Umriss von „lot“ kreuzt sich selbst</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>the rules make nothing on this lot</source>
        <translation>die Regeln erzeugen auf diesem Grundstück nichts</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Grows a building on a lot, by CGA rules.</source>
        <translation>Lässt nach CGA-Regeln ein Gebäude auf einem Grundstück wachsen.</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>Its corners, as x and z. The edge from the first to the second is its front.</source>
        <translation>Seine Ecken als x und z. Die Kante von der ersten zur zweiten ist die Front.</translation>
    </message>
    <message>
        <source>Another number gives another building, if the rules leave anything to chance.</source>
        <translation>Eine andere Zahl ergibt ein anderes Gebäude, wenn die Regeln etwas dem Zufall überlassen.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>What the rules read as density, which a city would supply.</source>
        <translation>Was die Regeln als density lesen; sonst liefert es die Stadt.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Terrace</source>
        <translation>Reihenhäuser</translation>
    </message>
    <message>
        <source>Apartment Block</source>
        <translation>Wohnblock</translation>
    </message>
    <message>
        <source>Office Tower</source>
        <translation>Büroturm</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lagerhalle</translation>
    </message>
    <message>
        <source>&amp;Add Corners</source>
        <translation>Ecken &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete Corners</source>
        <translation>Ecken &amp;löschen</translation>
    </message>
    <message>
        <source>Make the &amp;Next Edge the Front</source>
        <translation>&amp;Nächste Kante zur Front machen</translation>
    </message>
    <message>
        <source>some lots ask for the rule “%1”, which is not there</source>
        <translation>einige Grundstücke verlangen die Regel „%1“, die es nicht gibt</translation>
    </message>
    <message>
        <source>the city would keep more than %1 shapes, or make more than %2; lower “size”</source>
        <translation>die Stadt würde mehr als %1 Formen behalten oder mehr als %2 erzeugen; verringern Sie „size“</translation>
    </message>
    <message>
        <source>Streets (km)</source>
        <translation>Straßen (km)</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Parzellen</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Grows streets over a landscape, and buildings on the lots between them.</source>
        <translation>Lässt Straßen über eine Landschaft wachsen und Gebäude auf den Grundstücken dazwischen.</translation>
    </message>
    <message>
        <source>The side of the square, which is centred on the origin.</source>
        <translation>Die Seite des Quadrats, dessen Mitte im Ursprung liegt.</translation>
    </message>
    <message>
        <source>Another number gives other land, lots and buildings.</source>
        <translation>Eine andere Zahl ergibt anderes Land, andere Grundstücke und Gebäude.</translation>
    </message>
    <message>
        <source>What is made, for the viewport and for export.</source>
        <translation>Was erzeugt wird, für die Ansicht und den Export.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>Mittellinien</translation>
    </message>
    <message>
        <source>Highways</source>
        <translation>Hauptstraßen</translation>
    </message>
    <message>
        <source>The pattern of the highways, which grow first.</source>
        <translation>Das Muster der Hauptstraßen, die zuerst wachsen.</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>The pattern of the streets between them.</source>
        <translation>Das Muster der Straßen dazwischen.</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>From street to street where it is most crowded. It doubles where few live.</source>
        <translation>Von Straße zu Straße, wo es am dichtesten ist. Wo wenige wohnen, ist es das Doppelte.</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Größte Steigung</translation>
    </message>
    <message>
        <source>No street climbs at a greater angle.</source>
        <translation>Keine Straße steigt in einem größeren Winkel an.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>Lets main streets cross narrow water.</source>
        <translation>Lässt größere Straßen schmale Gewässer überqueren.</translation>
    </message>
    <message>
        <source>From kerb to kerb.</source>
        <translation>Von Bordstein zu Bordstein.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Straßennetz</translation>
    </message>
    <message>
        <source>The streets once they are edited by hand, which then no longer grow.</source>
        <translation>Die Straßen, sobald sie von Hand bearbeitet sind; dann wachsen sie nicht mehr.</translation>
    </message>
    <message>
        <source>Highway width</source>
        <translation>Hauptstraße</translation>
    </message>
    <message>
        <source>Street width</source>
        <translation>Straßenbreite</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>Its width on each side.</source>
        <translation>Seine Breite auf jeder Seite.</translation>
    </message>
    <message>
        <source>Lot area</source>
        <translation>Parzellenfläche</translation>
    </message>
    <message>
        <source>In square metres. Larger pieces of a block are halved.</source>
        <translation>In Quadratmetern. Größere Stücke eines Blocks werden halbiert.</translation>
    </message>
    <message>
        <source>Chosen lots</source>
        <translation>Eigene Parzellen</translation>
    </message>
    <message>
        <source>The lots that take another rule or seed.</source>
        <translation>Die Grundstücke mit einer anderen Regel oder einem anderen Seed.</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>About how much of the square it covers, in the south.</source>
        <translation>Etwa wie viel des Quadrats es im Süden bedeckt.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Its width. At 0 there is none.</source>
        <translation>Seine Breite. Bei 0 gibt es keinen.</translation>
    </message>
    <message>
        <source>The brush strokes that are laid over the map.</source>
        <translation>Die Pinselstriche, die über der Karte liegen.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Geländehöhe</translation>
    </message>
    <message>
        <source>The height of white in the elevation map.</source>
        <translation>Die Höhe von Weiß in der Höhenkarte.</translation>
    </message>
    <message>
        <source>Elevation map</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Black is at 0. Without one, hills are generated.</source>
        <translation>Schwarz liegt bei 0. Ohne Karte werden Hügel erzeugt.</translation>
    </message>
    <message>
        <source>Water map</source>
        <translation>Wasserkarte</translation>
    </message>
    <message>
        <source>White is water. Without one, the sea and the river are generated.</source>
        <translation>Weiß ist Wasser. Ohne Karte werden Meer und Fluss erzeugt.</translation>
    </message>
    <message>
        <source>Density map</source>
        <translation>Dichtekarte</translation>
    </message>
    <message>
        <source>White is crowded, and nobody lives on black. Without one, the middle is crowded.</source>
        <translation>Weiß ist dicht besiedelt, und auf Schwarz wohnt niemand. Ohne Karte ist die Mitte dicht besiedelt.</translation>
    </message>
    <message>
        <source>Painted hills</source>
        <translation>Gemalte Hügel</translation>
    </message>
    <message>
        <source>Painted water</source>
        <translation>Gemaltes Wasser</translation>
    </message>
    <message>
        <source>Painted density</source>
        <translation>Gemalte Dichte</translation>
    </message>
    <message>
        <source>Raster</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>Streets and lots</source>
        <translation>Straßen und Parzellen</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Grid City</source>
        <translation>Rasterstadt</translation>
    </message>
    <message>
        <source>Radial City</source>
        <translation>Ringstadt</translation>
    </message>
    <message>
        <source>Coastal Town</source>
        <translation>Küstenstadt</translation>
    </message>
    <message>
        <source>The CGA rules, which the script panel edits.</source>
        <translation>Die CGA-Regeln, die im Skriptfenster bearbeitet werden.</translation>
    </message>
    <message>
        <source>Files beside</source>
        <translation>Dateien neben</translation>
    </message>
    <message>
        <source>Files that the rules name are looked for beside this one. Its own text is not read.</source>
        <translation>Dateien, die die Regeln nennen, werden neben dieser gesucht. Ihr eigener Text wird nicht gelesen.</translation>
    </message>
    <message>
        <source>What i(&quot;object:0&quot;), i(&quot;object:1&quot;) and so on insert.</source>
        <translation>Was i(&quot;object:0&quot;), i(&quot;object:1&quot;) und so weiter einfügen.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Edit &amp;Streets</source>
        <translation>&amp;Straßen bearbeiten</translation>
    </message>
    <message>
        <source>Select &amp;Lots</source>
        <translation>&amp;Parzellen auswählen</translation>
    </message>
    <message>
        <source>Paint &amp;Density</source>
        <translation>&amp;Dichte malen</translation>
    </message>
    <message>
        <source>Paint &amp;Water</source>
        <translation>&amp;Wasser malen</translation>
    </message>
    <message>
        <source>Paint &amp;Hills</source>
        <translation>&amp;Hügel malen</translation>
    </message>
    <message>
        <source>&amp;Grow the Streets Again</source>
        <translation>Straßen n&amp;eu wachsen lassen</translation>
    </message>
    <message>
        <source>&amp;Clear This Map&apos;s Paint</source>
        <translation>Bemalung dieser Karte &amp;löschen</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message>
        <source>Reset Lots</source>
        <translation>Parzellen zurücksetzen</translation>
    </message>
    <message>
        <source>Give the Lots a &amp;New Seed</source>
        <translation>Den Parzellen einen &amp;neuen Seed geben</translation>
    </message>
    <message>
        <source>&amp;Reset the Lots</source>
        <translation>Parzellen &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Cit&amp;y</source>
        <translation>Stad&amp;t</translation>
    </message>
    <message>
        <source>&amp;Finish Editing</source>
        <translation>&amp;Bearbeitung beenden</translation>
    </message>
    <message>
        <source>Delete the Street &amp;Under the Pointer</source>
        <translation>Straße &amp;unter dem Zeiger löschen</translation>
    </message>
    <message>
        <source>Larg&amp;er Brush</source>
        <translation>G&amp;rößerer Pinsel</translation>
    </message>
    <message>
        <source>a city keeps its last street</source>
        <translation>eine Stadt behält ihre letzte Straße</translation>
    </message>
    <message>
        <source>Move Junction</source>
        <translation>Kreuzung verschieben</translation>
    </message>
    <message>
        <source>Add Street</source>
        <translation>Straße hinzufügen</translation>
    </message>
    <message>
        <source>Delete Street</source>
        <translation>Straße löschen</translation>
    </message>
    <message>
        <source>Change Street</source>
        <translation>Straße ändern</translation>
    </message>
    <message>
        <source>Paint the Map</source>
        <translation>Karte bemalen</translation>
    </message>
    <message>
        <source>Point at a street first.</source>
        <translation>Zeigen Sie zuerst auf eine Straße.</translation>
    </message>
    <message>
        <source>Click a city</source>
        <translation>Klicken Sie auf eine Stadt</translation>
    </message>
    <message>
        <source>Drag a junction: move   Drag elsewhere or with Shift: new street   Ctrl+click: delete   Shift+click: highway</source>
        <translation>Kreuzung ziehen: verschieben   Sonst oder mit Umschalt ziehen: neue Straße   Strg+Klick: löschen   Umschalt+Klick: Hauptstraße</translation>
    </message>
    <message>
        <source>Click or drag: select lots   Shift: add   Ctrl: take away</source>
        <translation>Klicken oder ziehen: Parzellen auswählen   Umschalt: hinzufügen   Strg: entfernen</translation>
    </message>
    <message>
        <source>Radius of the brush, in pixels</source>
        <translation>Radius des Pinsels in Pixeln</translation>
    </message>
    <message>
        <source>Start rule</source>
        <translation>Startregel</translation>
    </message>
    <message>
        <source>The rule of the selected lots</source>
        <translation>Die Regel der ausgewählten Parzellen</translation>
    </message>
    <message>
        <source>Set the Lots&apos; Rule</source>
        <translation>Regel der Parzellen setzen</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Grow again</source>
        <translation>Neu wachsen</translation>
    </message>
    <message>
        <source>&amp;Building</source>
        <translation>&amp;Gebäude</translation>
    </message>
    <message>
        <source>At line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>there is no operation or rule “%1”, so this makes a leaf</source>
        <translation>es gibt keine Operation oder Regel „%1“, daher entsteht hier ein Blatt</translation>
    </message>
    <message>
        <source>no block has room for a lot; the land may be too small, wet or empty, or need another “pattern” or a higher “steepest”</source>
        <translation>kein Block hat Platz für ein Grundstück; das Land ist vielleicht zu klein, nass oder leer, oder es braucht ein anderes „pattern“ oder ein höheres „steepest“</translation>
    </message>
    <message>
        <source>The streets were edited by hand, so they stay until you grow them again.</source>
        <translation>Die Straßen wurden von Hand bearbeitet und bleiben, bis Sie sie neu wachsen lassen.</translation>
    </message>
    <message>
        <source>%1 follows its formula</source>
        <translation>%1 folgt seiner Formel</translation>
    </message>
    <message>
        <source>Clear this to set one value by hand. The formula is kept in a comment.</source>
        <translation>Abwählen, um einen Wert von Hand zu setzen. Die Formel bleibt in einem Kommentar erhalten.</translation>
    </message>
    <message>
        <source>“%1” makes more than %2 generations at once</source>
        <translation>„%1“ erzeugt mehr als %2 Generationen auf einmal</translation>
    </message>
    <message>
        <source>with “%1” there would be more than %2 primitives</source>
        <translation>mit „%1“ gäbe es mehr als %2 Primitive</translation>
    </message>
    <message>
        <source>“%1” has a meaning already; choose another name</source>
        <translation>„%1“ hat schon eine Bedeutung; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a statement such as “size = 0.1”</source>
        <translation>eine Anweisung wie „size = 0.1“</translation>
    </message>
    <message>
        <source>“%1” would draw more than %2 triangles</source>
        <translation>„%1“ würde mehr als %2 Dreiecke zeichnen</translation>
    </message>
    <message>
        <source>“%1” cannot be set here</source>
        <translation>„%1“ lässt sich hier nicht setzen</translation>
    </message>
    <message>
        <source>there are more than %1 types</source>
        <translation>es gibt mehr als %1 Typen</translation>
    </message>
    <message>
        <source>“number”, “vector”, “colour” or “truth”</source>
        <translation>„number“, „vector“, „colour“ oder „truth“</translation>
    </message>
    <message>
        <source>“%1” is a vector in one type and a number in another</source>
        <translation>„%1“ ist in einem Typ ein Vektor und in einem anderen eine Zahl</translation>
    </message>
    <message>
        <source>there are more than %1 attributes</source>
        <translation>es gibt mehr als %1 Attribute</translation>
    </message>
    <message>
        <source>“%1” is not among the primitives</source>
        <translation>„%1“ steht nicht bei den Primitiven</translation>
    </message>
    <message>
        <source>“at”, “every” or “per second”</source>
        <translation>„at“, „every“ oder „per second“</translation>
    </message>
    <message>
        <source>a plant is taken once, with a jointed type, as in “at start make limb from plant”</source>
        <translation>eine Pflanze wird einmal übernommen, mit einem Gelenktyp, wie in „at start make limb from plant“</translation>
    </message>
    <message>
        <source>“points”, “lines”, “tubes” or “instances”</source>
        <translation>„points“, „lines“, „tubes“ oder „instances“</translation>
    </message>
    <message>
        <source>“leaf”, “petal”, “ball” or an object&apos;s number</source>
        <translation>„leaf“, „petal“, „ball“ oder die Nummer eines Objekts</translation>
    </message>
    <message>
        <source>a name and a value, as in “speed = 3”</source>
        <translation>ein Name und ein Wert, wie in „speed = 3“</translation>
    </message>
    <message>
        <source>there are more than %1 verbs</source>
        <translation>es gibt mehr als %1 Verben</translation>
    </message>
    <message>
        <source>there is no verb “%1”</source>
        <translation>es gibt kein Verb „%1“</translation>
    </message>
    <message>
        <source>In seconds</source>
        <translation>In Sekunden</translation>
    </message>
    <message>
        <source>The seconds from one step to the next</source>
        <translation>Die Sekunden von einem Schritt zum nächsten</translation>
    </message>
    <message>
        <source>The height of the ground</source>
        <translation>Die Höhe des Bodens</translation>
    </message>
    <message>
        <source>Whether an L-system is connected</source>
        <translation>Ob ein L-System verbunden ist</translation>
    </message>
    <message>
        <source>Whether the primitive that made it is alive</source>
        <translation>Ob das Primitiv, das es erzeugt hat, noch lebt</translation>
    </message>
    <message>
        <source>The length of its velocity</source>
        <translation>Der Betrag seiner Geschwindigkeit</translation>
    </message>
    <message>
        <source>Along a joint, or else the way that it moves</source>
        <translation>Längs eines Gelenks, sonst seine Bewegungsrichtung</translation>
    </message>
    <message>
        <source>How far it is from its place of rest</source>
        <translation>Wie weit es von seiner Ruhelage entfernt ist</translation>
    </message>
    <message>
        <source>What this verb adds to the others</source>
        <translation>Was dieses Verb zu den anderen beiträgt</translation>
    </message>
    <message>
        <source>Set it, and the ground and the obstacles stop the primitive</source>
        <translation>Ist es gesetzt, halten Boden und Hindernisse das Primitiv auf</translation>
    </message>
    <message>
        <source>The share of its speed that it rebounds with</source>
        <translation>Der Anteil seiner Geschwindigkeit, mit dem es abprallt</translation>
    </message>
    <message>
        <source>How much it is held back as it slides</source>
        <translation>Wie stark es beim Gleiten gebremst wird</translation>
    </message>
    <message>
        <source>Turns an instance about its direction, in degrees</source>
        <translation>Dreht eine Instanz um ihre Richtung, in Grad</translation>
    </message>
    <message>
        <source>Where it is, or the tip of a joint</source>
        <translation>Wo es ist, oder die Spitze eines Gelenks</translation>
    </message>
    <message>
        <source>In the last step</source>
        <translation>Im letzten Schritt</translation>
    </message>
    <message>
        <source>The age at which it dies</source>
        <translation>Das Alter, in dem es stirbt</translation>
    </message>
    <message>
        <source>Across a point or a tube, in metres</source>
        <translation>Der Durchmesser eines Punkts oder Rohrs, in Metern</translation>
    </message>
    <message>
        <source>Among those made with it, from 0</source>
        <translation>Unter den zugleich erzeugten, ab 0</translation>
    </message>
    <message>
        <source>How many were made together</source>
        <translation>Wie viele zugleich erzeugt wurden</translation>
    </message>
    <message>
        <source>0 without a parent</source>
        <translation>0 ohne Elternteil</translation>
    </message>
    <message>
        <source>Whether it was stopped in the last step</source>
        <translation>Ob es im letzten Schritt aufgehalten wurde</translation>
    </message>
    <message>
        <source>Where a spring pulls it; at first its birthplace</source>
        <translation>Wohin eine Feder es zieht; anfangs sein Geburtsort</translation>
    </message>
    <message>
        <source>Where a joint, a line or a tube starts</source>
        <translation>Wo ein Gelenk, eine Linie oder ein Rohr beginnt</translation>
    </message>
    <message>
        <source>How far a joint turns for its displacement</source>
        <translation>Wie weit sich ein Gelenk bei seiner Auslenkung dreht</translation>
    </message>
    <message>
        <source>From 0 to 1, as the third goes from the first to the second</source>
        <translation>Von 0 bis 1, während der dritte Wert vom ersten zum zweiten geht</translation>
    </message>
    <message>
        <source>A smooth number from about -1 to 1, for a place</source>
        <translation>Eine glatte Zahl von etwa -1 bis 1, für einen Ort</translation>
    </message>
    <message>
        <source>Eddies that change slowly, for a place</source>
        <translation>Langsam veränderliche Wirbel, für einen Ort</translation>
    </message>
    <message>
        <source>A pure colour, for an angle</source>
        <translation>Eine reine Farbe, für einen Winkel</translation>
    </message>
    <message>
        <source>The level direction of a bearing</source>
        <translation>Die waagerechte Richtung einer Peilung</translation>
    </message>
    <message>
        <source>A vector, about an axis, by an angle</source>
        <translation>Einen Vektor um eine Achse um einen Winkel</translation>
    </message>
    <message>
        <source>A direction at an angle from an axis, and an angle round it</source>
        <translation>Eine Richtung in einem Winkel zu einer Achse und einem Winkel um sie herum</translation>
    </message>
    <message>
        <source>A random direction within an angle of an axis</source>
        <translation>Eine zufällige Richtung innerhalb eines Winkels um eine Achse</translation>
    </message>
    <message>
        <source>It dies where it hits the ground or an obstacle</source>
        <translation>Es stirbt, wo es den Boden oder ein Hindernis trifft</translation>
    </message>
    <message>
        <source>it would place about %1 copies, and the limit is %2; lower “density”</source>
        <translation>es würde etwa %1 Kopien setzen, und die Grenze ist %2; verringern Sie „density“</translation>
    </message>
    <message>
        <source>definitions are nested more than %1 deep; none may use itself here</source>
        <translation>Definitionen sind mehr als %1 tief verschachtelt; hier darf keine sich selbst verwenden</translation>
    </message>
    <message>
        <source>with its calls written out, the script has more than %1 steps</source>
        <translation>mit ausgeschriebenen Aufrufen hat das Skript mehr als %1 Schritte</translation>
    </message>
    <message>
        <source>“%1” has a number where a vector is needed</source>
        <translation>„%1“ hat eine Zahl, wo ein Vektor nötig ist</translation>
    </message>
    <message>
        <source>“%1” has a vector where a number is needed</source>
        <translation>„%1“ hat einen Vektor, wo eine Zahl nötig ist</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normalenkarte</translation>
    </message>
    <message>
        <source>Foam map</source>
        <translation>Schaumkarte</translation>
    </message>
    <message>
        <source>%1: a map can be written only as a PNG file</source>
        <translation>%1: eine Karte lässt sich nur als PNG-Datei schreiben</translation>
    </message>
    <message>
        <source>Motion script</source>
        <translation>Bewegungsskript</translation>
    </message>
    <message>
        <source>an image is made of one sea or terrain tile, and %1 are being exported</source>
        <translation>ein Bild entsteht aus genau einer Meeres- oder Geländekachel, exportiert werden aber %1</translation>
    </message>
    <message>
        <source>the image cannot be encoded</source>
        <translation>das Bild lässt sich nicht kodieren</translation>
    </message>
    <message>
        <source>The primitives, rules and verbs, which the script panel edits.</source>
        <translation>Die Primitive, Regeln und Verben, die im Skriptbereich bearbeitet werden.</translation>
    </message>
    <message>
        <source>Another number gives another run, if anything is left to chance.</source>
        <translation>Eine andere Zahl ergibt einen anderen Verlauf, wenn etwas dem Zufall überlassen ist.</translation>
    </message>
    <message>
        <source>The seconds that it has already run at frame 0.</source>
        <translation>Die Sekunden, die es bei Bild 0 schon gelaufen ist.</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte je Sekunde</translation>
    </message>
    <message>
        <source>More follow stiff springs and quick bounces better, and take longer.</source>
        <translation>Mehr folgen steifen Federn und schnellen Stößen besser und dauern länger.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>An endless floor stops solid primitives.</source>
        <translation>Ein endloser Boden hält feste Primitive auf.</translation>
    </message>
    <message>
        <source>Ground height</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>Of that floor.</source>
        <translation>Die dieses Bodens.</translation>
    </message>
    <message>
        <source>its input “plant” must be an L-system</source>
        <translation>seine Eingabe „plant“ muss ein L-System sein</translation>
    </message>
    <message>
        <source>this time is %1 steps from the start, and the limit is %2; lower “step_rate”</source>
        <translation>dieser Zeitpunkt liegt %1 Schritte nach dem Anfang, und die Grenze ist %2; verringern Sie „step_rate“</translation>
    </message>
    <message>
        <source>the plant stands still, as no rule says “at start make … from plant”</source>
        <translation>die Pflanze steht still, da keine Regel „at start make … from plant“ lautet</translation>
    </message>
    <message>
        <source>there is no object %1, so balls are drawn</source>
        <translation>es gibt kein Objekt %1, daher werden Kugeln gezeichnet</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Primitiv</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebend</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>it draws nothing, as its render section has no line such as “drop: points”</source>
        <translation>es zeichnet nichts, da sein Abschnitt render keine Zeile wie „drop: points“ hat</translation>
    </message>
    <message>
        <source>Moves many particles or branches by verbs such as gravity and wind.</source>
        <translation>Bewegt viele Partikel oder Zweige durch Verben wie Schwerkraft und Wind.</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>An L-system, whose segments the script can take as joints.</source>
        <translation>Ein L-System, dessen Segmente das Skript als Gelenke übernehmen kann.</translation>
    </message>
    <message>
        <source>They stop solid primitives, and are taken as they are at rest.</source>
        <translation>Sie halten feste Primitive auf und werden in ihrer Ruhelage genommen.</translation>
    </message>
    <message>
        <source>What instances(0), instances(1) and so on draw.</source>
        <translation>Was instances(0), instances(1) und so weiter zeichnen.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Tree in the Wind</source>
        <translation>Baum im Wind</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>A square of moving sea, which tiles without a seam.</source>
        <translation>Ein Quadrat bewegter See, das sich nahtlos kacheln lässt.</translation>
    </message>
    <message>
        <source>How the waves are made.</source>
        <translation>Wie die Wellen entstehen.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Cells along a side.</source>
        <translation>Zellen längs einer Seite.</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>Wellenhöhe</translation>
    </message>
    <message>
        <source>The significant height: four standard deviations, or about the mean of the highest third.</source>
        <translation>Die signifikante Höhe: vier Standardabweichungen, etwa das Mittel des höchsten Drittels.</translation>
    </message>
    <message>
        <source>Choppiness</source>
        <translation>Kabbeligkeit</translation>
    </message>
    <message>
        <source>Sharpens the crests. At 0 the water moves only up and down.</source>
        <translation>Spitzt die Kämme zu. Bei 0 bewegt sich das Wasser nur auf und ab.</translation>
    </message>
    <message>
        <source>The seconds after which it repeats. At 0 it never does.</source>
        <translation>Die Sekunden, nach denen es sich wiederholt. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Displace</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Without it the sea is a flat plane, and the waves are in its normals alone.</source>
        <translation>Ohne dies ist die See eine Ebene, und die Wellen stecken nur in den Normalen.</translation>
    </message>
    <message>
        <source>Another number gives other waves.</source>
        <translation>Eine andere Zahl ergibt andere Wellen.</translation>
    </message>
    <message>
        <source>In metres a second. A stronger wind makes longer waves.</source>
        <translation>In Metern je Sekunde. Stärkerer Wind macht längere Wellen.</translation>
    </message>
    <message>
        <source>Where it blows to, from -Z toward +X.</source>
        <translation>Wohin er weht, von -Z nach +X gezählt.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>At 0 the waves run every way, and at 1 with the wind.</source>
        <translation>Bei 0 laufen die Wellen in alle Richtungen, bei 1 mit dem Wind.</translation>
    </message>
    <message>
        <source>Shallow water slows the long waves. 0 is deep water.</source>
        <translation>Flaches Wasser bremst die langen Wellen. 0 ist tiefes Wasser.</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>How many crests are white.</source>
        <translation>Wie viele Kämme weiß sind.</translation>
    </message>
    <message>
        <source>How fast the waves travel along this axis, in metres a second.</source>
        <translation>Wie schnell die Wellen längs dieser Achse wandern, in Metern je Sekunde.</translation>
    </message>
    <message>
        <source>Wave length</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>About how far apart the crests of the coarse layer are.</source>
        <translation>Etwa der Abstand der Kämme in der groben Schicht.</translation>
    </message>
    <message>
        <source>Multiplicity</source>
        <translation>Vielfachheit</translation>
    </message>
    <message>
        <source>The longest run of one value along X. Long runs make long crests.</source>
        <translation>Die längste Folge eines Werts längs X. Lange Folgen ergeben lange Kämme.</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>The height of the fine layer, as a share of the coarse one&apos;s.</source>
        <translation>Die Höhe der feinen Schicht als Anteil an der der groben.</translation>
    </message>
    <message>
        <source>Layer ratio</source>
        <translation>Schichtverhältnis</translation>
    </message>
    <message>
        <source>How many times finer the second layer is.</source>
        <translation>Wievielmal feiner die zweite Schicht ist.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>How the values are blended into a surface.</source>
        <translation>Wie die Werte zu einer Fläche verblendet werden.</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Drift X</source>
        <translation>Drift X</translation>
    </message>
    <message>
        <source>Drift Y</source>
        <translation>Drift Y</translation>
    </message>
    <message>
        <source>The same across the crests, which is along Z in the scene.</source>
        <translation>Dasselbe quer zu den Kämmen, in der Szene also längs Z.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wandel</translation>
    </message>
    <message>
        <source>How often in a second the waves take a new shape.</source>
        <translation>Wie oft in der Sekunde die Wellen eine neue Form annehmen.</translation>
    </message>
    <message>
        <source>Water colour</source>
        <translation>Wasserfarbe</translation>
    </message>
    <message>
        <source>What the water itself gives back of the light.</source>
        <translation>Was das Wasser selbst vom Licht zurückgibt.</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Repeats the tile as far as the eye sees, under a sky. That is not exported.</source>
        <translation>Wiederholt die Kachel, so weit das Auge reicht, unter einem Himmel. Das wird nicht exportiert.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Water and sun</source>
        <translation>Wasser und Sonne</translation>
    </message>
    <message>
        <source>Open Sea</source>
        <translation>Offene See</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Calm at Sunset</source>
        <translation>Stille bei Sonnenuntergang</translation>
    </message>
    <message>
        <source>Lattice Waves</source>
        <translation>Gitterwellen</translation>
    </message>
    <message>
        <source>Conifer</source>
        <translation>Nadelbaum</translation>
    </message>
    <message>
        <source>Broadleaf tree</source>
        <translation>Laubbaum</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>What is placed while no objects are connected.</source>
        <translation>Was gesetzt wird, solange keine Objekte verbunden sind.</translation>
    </message>
    <message>
        <source>How their number is given.</source>
        <translation>Wie ihre Anzahl angegeben wird.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>By area</source>
        <translation>Nach Fläche</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es sind.</translation>
    </message>
    <message>
        <source>How many stand on a square metre, where they stand at all.</source>
        <translation>Wie viele auf einem Quadratmeter stehen, wo überhaupt welche stehen.</translation>
    </message>
    <message>
        <source>Another number gives other places.</source>
        <translation>Eine andere Zahl ergibt andere Orte.</translation>
    </message>
    <message>
        <source>Least slope</source>
        <translation>Geringste Neigung</translation>
    </message>
    <message>
        <source>None stands on flatter ground.</source>
        <translation>Auf flacherem Grund steht keine.</translation>
    </message>
    <message>
        <source>Most slope</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>None stands on steeper ground. Over 90° is an overhang.</source>
        <translation>Auf steilerem Grund steht keine. Über 90° ist ein Überhang.</translation>
    </message>
    <message>
        <source>Limit height</source>
        <translation>Höhe begrenzen</translation>
    </message>
    <message>
        <source>Keeps them between two heights.</source>
        <translation>Hält sie zwischen zwei Höhen.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Tiefste</translation>
    </message>
    <message>
        <source>None stands lower.</source>
        <translation>Keine steht tiefer.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchste</translation>
    </message>
    <message>
        <source>None stands higher.</source>
        <translation>Keine steht höher.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>On a planet it is away from the centre, and a height is the distance from there.</source>
        <translation>Auf einem Planeten zeigt es vom Mittelpunkt weg, und eine Höhe ist der Abstand von dort.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Häufung</translation>
    </message>
    <message>
        <source>Gathers them in patches, with bare ground between.</source>
        <translation>Sammelt sie in Gruppen, mit kahlem Grund dazwischen.</translation>
    </message>
    <message>
        <source>Clump size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>About how wide a patch is. 0 chooses one that suits the surface.</source>
        <translation>Etwa die Breite einer Gruppe. 0 wählt eine, die zur Fläche passt.</translation>
    </message>
    <message>
        <source>The least distance between two of them.</source>
        <translation>Der geringste Abstand zwischen zweien.</translation>
    </message>
    <message>
        <source>The longest side of each. 0 chooses one that suits their number.</source>
        <translation>Die längste Seite jeder Kopie. 0 wählt eine, die zu ihrer Anzahl passt.</translation>
    </message>
    <message>
        <source>The share by which a size may differ, either way.</source>
        <translation>Der Anteil, um den eine Größe nach oben oder unten abweichen darf.</translation>
    </message>
    <message>
        <source>Leaning</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>At 0 they are upright, and at 1 square with the surface.</source>
        <translation>Bei 0 stehen sie aufrecht, bei 1 senkrecht auf der Fläche.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>How much they are turned at random about their own axis.</source>
        <translation>Wie stark sie zufällig um ihre eigene Achse gedreht werden.</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>Einsinken</translation>
    </message>
    <message>
        <source>Lowers each into the ground by this share of its size.</source>
        <translation>Senkt jede um diesen Anteil ihrer Größe in den Boden.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Each copy</source>
        <translation>Jede Kopie</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Places copies of objects on a surface, by density, slope and height.</source>
        <translation>Setzt Kopien von Objekten nach Dichte, Neigung und Höhe auf eine Fläche.</translation>
    </message>
    <message>
        <source>What they stand on.</source>
        <translation>Worauf sie stehen.</translation>
    </message>
    <message>
        <source>What is placed, each standing on its origin.</source>
        <translation>Was gesetzt wird; jedes steht auf seinem Ursprung.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Broadleaf Trees</source>
        <translation>Laubbäume</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Sun bearing</source>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>Where the sun stands, from -Z toward +X.</source>
        <translation>Wo die Sonne steht, von -Z nach +X gezählt.</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Its angle above the level.</source>
        <translation>Ihr Winkel über der Waagerechten.</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Sonnenfarbe</translation>
    </message>
    <message>
        <source>Of its light and its glints.</source>
        <translation>Die ihres Lichts und ihres Glitzerns.</translation>
    </message>
    <message>
        <source>so far from the origin, its vertices would be rounded by a good part of a cell; turn on “centred”</source>
        <translation>so fern vom Ursprung würden seine Eckpunkte um einen guten Teil einer Zelle gerundet; schalten Sie „centred“ ein</translation>
    </message>
    <message>
        <source>a planet&apos;s “resolution” can be at most %1</source>
        <translation>„resolution“ darf bei einem Planeten höchstens %1 sein</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>Temperatur (°C)</translation>
    </message>
    <message>
        <source>Fractal land: a tile of an endless landscape, or a planet.</source>
        <translation>Fraktales Land: eine Kachel einer endlosen Landschaft oder ein Planet.</translation>
    </message>
    <message>
        <source>A square of land, or a whole world.</source>
        <translation>Ein Quadrat Land oder eine ganze Welt.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Cells along a tile&apos;s side, or a quarter of a planet&apos;s equator.</source>
        <translation>Zellen längs einer Kachelseite oder eines Viertels des Äquators.</translation>
    </message>
    <message>
        <source>Another number gives other land.</source>
        <translation>Eine andere Zahl ergibt anderes Land.</translation>
    </message>
    <message>
        <source>Which tile of the endless land this is. Neighbours join exactly.</source>
        <translation>Welche Kachel des endlosen Landes dies ist. Nachbarn passen genau aneinander.</translation>
    </message>
    <message>
        <source>The side of a tile.</source>
        <translation>Die Seite einer Kachel.</translation>
    </message>
    <message>
        <source>About from the lowest valleys to the highest peaks.</source>
        <translation>Etwa von den tiefsten Tälern bis zu den höchsten Gipfeln.</translation>
    </message>
    <message>
        <source>Feature size</source>
        <translation>Formengröße</translation>
    </message>
    <message>
        <source>About how far apart the largest mountains are.</source>
        <translation>Etwa der Abstand der größten Berge.</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Meeresspiegel</translation>
    </message>
    <message>
        <source>The share of the height that lies under water. That is at y = 0.</source>
        <translation>Der Anteil der Höhe, der unter Wasser liegt. Dieses steht bei y = 0.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>The land sinks toward this distance from the origin. At 0 it goes on for ever.</source>
        <translation>Das Land sinkt bis zu diesem Abstand vom Ursprung ab. Bei 0 geht es endlos weiter.</translation>
    </message>
    <message>
        <source>Tile X</source>
        <translation>Kachel X</translation>
    </message>
    <message>
        <source>Tile Z</source>
        <translation>Kachel Z</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Puts the tile round the origin, and not beside its neighbours.</source>
        <translation>Legt die Kachel um den Ursprung statt neben ihre Nachbarn.</translation>
    </message>
    <message>
        <source>Of sea level.</source>
        <translation>Der des Meeresspiegels.</translation>
    </message>
    <message>
        <source>The share of the sphere that lies under sea level.</source>
        <translation>Der Anteil der Kugel, der unter dem Meeresspiegel liegt.</translation>
    </message>
    <message>
        <source>The highest land above sea level, as a share of the radius.</source>
        <translation>Das höchste Land über dem Meeresspiegel, als Anteil des Radius.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Kontinente</translation>
    </message>
    <message>
        <source>A higher number makes more and smaller ones.</source>
        <translation>Eine höhere Zahl ergibt mehr und kleinere.</translation>
    </message>
    <message>
        <source>Star distance</source>
        <translation>Sternabstand</translation>
    </message>
    <message>
        <source>The Earth&apos;s is 1. Nearer is brighter and drier, and farther darker and icier.</source>
        <translation>Der der Erde ist 1. Näher ist heller und trockener, ferner dunkler und eisiger.</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>Atmosphäre</translation>
    </message>
    <message>
        <source>Its thickness, as a share of the radius.</source>
        <translation>Ihre Dicke, als Anteil des Radius.</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>Sauerstoff</translation>
    </message>
    <message>
        <source>Makes the air blue.</source>
        <translation>Färbt die Luft blau.</translation>
    </message>
    <message>
        <source>Carbon dioxide</source>
        <translation>Kohlendioxid</translation>
    </message>
    <message>
        <source>Makes the air pale yellow, and the planet warmer.</source>
        <translation>Färbt die Luft blassgelb und wärmt den Planeten.</translation>
    </message>
    <message>
        <source>Methane</source>
        <translation>Methan</translation>
    </message>
    <message>
        <source>Makes the air green, and the planet warmer.</source>
        <translation>Färbt die Luft grün und wärmt den Planeten.</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Makes the air red and hazy.</source>
        <translation>Macht die Luft rot und dunstig.</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Grate</translation>
    </message>
    <message>
        <source>From rolling hills at 0 to sharp crests at 1.</source>
        <translation>Von sanften Hügeln bei 0 bis zu scharfen Kämmen bei 1.</translation>
    </message>
    <message>
        <source>The height of each octave, as a share of the one before.</source>
        <translation>Die Höhe jeder Oktave als Anteil der vorigen.</translation>
    </message>
    <message>
        <source>Layers of noise, each twice as fine as the one before.</source>
        <translation>Schichten von Rauschen, jede doppelt so fein wie die vorige.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Bends the ridges and the coasts.</source>
        <translation>Krümmt die Grate und die Küsten.</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Rain cuts gullies, and steep slopes slump.</source>
        <translation>Regen gräbt Rinnen, und steile Hänge rutschen ab.</translation>
    </message>
    <message>
        <source>Tree line</source>
        <translation>Baumgrenze</translation>
    </message>
    <message>
        <source>The share of the height at which green gives way to rock.</source>
        <translation>Der Anteil der Höhe, bei dem das Grün dem Fels weicht.</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>Schneegrenze</translation>
    </message>
    <message>
        <source>The share of the height above which snow lies.</source>
        <translation>Der Anteil der Höhe, über dem Schnee liegt.</translation>
    </message>
    <message>
        <source>Lowland</source>
        <translation>Tiefland</translation>
    </message>
    <message>
        <source>Of gentle, low slopes.</source>
        <translation>Die sanfter, tiefer Hänge.</translation>
    </message>
    <message>
        <source>Of steep or high slopes.</source>
        <translation>Die steiler oder hoher Hänge.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Of beaches and deserts.</source>
        <translation>Die der Strände und Wüsten.</translation>
    </message>
    <message>
        <source>Where it is deep.</source>
        <translation>Wo es tief ist.</translation>
    </message>
    <message>
        <source>Air and sun</source>
        <translation>Luft und Sonne</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Coastal Hills</source>
        <translation>Küstenhügel</translation>
    </message>
    <message>
        <source>Desert Planet</source>
        <translation>Wüstenplanet</translation>
    </message>
    <message>
        <source>A terrain or any other surface to build on, in place of the elevation map. What lies under y = 0 is water.</source>
        <translation>Ein Gelände oder eine andere Fläche als Baugrund, anstelle der Höhenkarte. Was unter y = 0 liegt, ist Wasser.</translation>
    </message>
    <message>
        <source>Move the Sun</source>
        <translation>Sonne bewegen</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Drag in the dial: move the sun</source>
        <translation>In der Scheibe ziehen: Sonne bewegen</translation>
    </message>
    <message>
        <source>A lighter primitive would overshoot in one step, and is held back</source>
        <translation>Ein leichteres Primitiv schösse in einem Schritt übers Ziel hinaus und wird gebremst</translation>
    </message>
    <message>
        <source>“%1” needs a time of more than %2</source>
        <translation>„%1“ braucht eine Zeit von mehr als %2</translation>
    </message>
    <message>
        <source>“%1” is no attribute; declare it in its type, as in “heat: number”, or use “let”</source>
        <translation>„%1“ ist kein Attribut; deklarieren Sie es in seinem Typ, wie in „heat: number“, oder verwenden Sie „let“</translation>
    </message>
    <message>
        <source>a colour needs quotation marks, as in &quot;%1&quot;</source>
        <translation>eine Farbe braucht Anführungszeichen, wie in &quot;%1&quot;</translation>
    </message>
    <message>
        <source>“%1” does not belong here; verbs have commas between them, and may be followed by from, to, fade, weight or if</source>
        <translation>„%1“ gehört nicht hierher; zwischen Verben stehen Kommas, und auf sie darf from, to, fade, weight oder if folgen</translation>
    </message>
    <message>
        <source>“%1” does not belong here; a line reads as in “drop: glowing points”</source>
        <translation>„%1“ gehört nicht hierher; eine Zeile lautet wie „drop: glowing points“</translation>
    </message>
    <message>
        <source>a “%1” has no mass</source>
        <translation>ein „%1“ hat keine Masse</translation>
    </message>
    <message>
        <source>a “%1” has been flung out of reach; one of its verbs may have the wrong sign, or be too stiff</source>
        <translation>ein „%1“ wurde außer Reichweite geschleudert; eines seiner Verben hat vielleicht das falsche Vorzeichen oder ist zu steif</translation>
    </message>
    <message>
        <source>it never acts, as it stops before it starts</source>
        <translation>es wirkt nie, da es endet, bevor es beginnt</translation>
    </message>
    <message>
        <source>%1; did you mean “%2”?</source>
        <translation>%1; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1: it is black, as only a spectrum sea has foam, and only if “foam” is over 0</source>
        <translation>%1: es ist schwarz, da nur eine Spektrum-See Schaum hat, und nur wenn „foam“ über 0 liegt</translation>
    </message>
    <message>
        <source>its waves are too high for its size, and fold over; lower “wave_height” or “choppiness”</source>
        <translation>seine Wellen sind für seine Größe zu hoch und überschlagen sich; verringern Sie „wave_height“ oder „choppiness“</translation>
    </message>
    <message>
        <source>only %1 of %2 fit on dry ground; allow more slopes or heights, or lower “spacing”</source>
        <translation>nur %1 von %2 passen auf trockenen Grund; lassen Sie mehr Neigungen oder Höhen zu, oder verringern Sie „spacing“</translation>
    </message>
    <message>
        <source>its ground is much smaller than its “size”, so most of it is flat</source>
        <translation>ihr Boden ist viel kleiner als „size“, daher ist das meiste flach</translation>
    </message>
    <message>
        <source>Drop to the Surface</source>
        <translation>Auf die Fläche fallen lassen</translation>
    </message>
    <message>
        <source>there is no surface under or over “%1”</source>
        <translation>es gibt keine Fläche unter oder über „%1“</translation>
    </message>
    <message>
        <source>Drop to the Sur&amp;face</source>
        <translation>Auf die &amp;Fläche fallen lassen</translation>
    </message>
    <message>
        <source>Broken Vase</source>
        <translation>Zerbrochene Vase</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Torweg</translation>
    </message>
    <message>
        <source>Overgrown Ruin</source>
        <translation>Überwucherte Ruine</translation>
    </message>
    <message>
        <source>Town by the Sea</source>
        <translation>Stadt am Meer</translation>
    </message>
    <message>
        <source>Retime a Verb</source>
        <translation>Zeit eines Verbs ändern</translation>
    </message>
    <message>
        <source>node %1: %2</source>
        <translation>Knoten %1: %2</translation>
    </message>
    <message>
        <source>“%1” has %2 elements for %3 vertices</source>
        <translation>„%1“ hat %2 Elemente für %3 Vertices</translation>
    </message>
    <message>
        <source>“%1” has %2 numbers where %3 belong</source>
        <translation>„%1“ hat %2 Zahlen statt %3</translation>
    </message>
    <message>
        <source>%1 (in “%2” %3 of %4)</source>
        <translation>%1 (in „%2“ %3 von %4)</translation>
    </message>
    <message>
        <source>its vertices have no property “%1”</source>
        <translation>den Vertices fehlt die Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>it is not an OBJ, PLY, OFF or STL file</source>
        <translation>es ist keine OBJ-, PLY-, OFF- oder STL-Datei</translation>
    </message>
    <message>
        <source>its keyframes at this frame: %1</source>
        <translation>seine Keyframes in diesem Bild: %1</translation>
    </message>
    <message>
        <source>nothing has grown yet; go to a later frame, or raise “head_start”</source>
        <translation>noch ist nichts gewachsen; zu einem späteren Frame gehen oder „head_start“ erhöhen</translation>
    </message>
</context>
</TS>
