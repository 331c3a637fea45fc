<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Calls</name>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Find actors %1</source>
        <translation>Buscar actores %1</translation>
    </message>
    <message>
        <source>Find assets %1</source>
        <translation>Buscar assets %1</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Read the position of %1</source>
        <translation>Leer la posición de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Read the label of %1</source>
        <translation>Leer el nombre de %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>See which level is open</source>
        <translation>Ver qué nivel está abierto</translation>
    </message>
    <message>
        <source>Capture the viewport</source>
        <translation>Capturar el Viewport</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Guardar %1</translation>
    </message>
    <message>
        <source>Run a Python script</source>
        <translation>Ejecutar un script de Python</translation>
    </message>
    <message>
        <source>Run a script of tool calls</source>
        <translation>Ejecutar un script de llamadas</translation>
    </message>
    <message>
        <source>Get more tools ready</source>
        <translation>Preparar más herramientas</translation>
    </message>
    <message>
        <source>List the toolsets</source>
        <translation>Listar los conjuntos de herramientas</translation>
    </message>
    <message>
        <source>Read on in a long result</source>
        <translation>Seguir leyendo un resultado largo</translation>
    </message>
    <message>
        <source>Look up %1 in the Python API</source>
        <translation>Buscar %1 en la API de Python</translation>
    </message>
    <message>
        <source>Look up %1 in the guides</source>
        <translation>Buscar %1 en las guías</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>EngineNames</name>
    <message>
        <source>Intensity</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Intensity units</source>
        <translation>Unidades de intensidad</translation>
    </message>
    <message>
        <source>Light color</source>
        <translation>Color de la luz</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Use temperature</source>
        <translation>Usar temperatura</translation>
    </message>
    <message>
        <source>Attenuation radius</source>
        <translation>Radio de atenuación</translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translation>Proyectar sombras</translation>
    </message>
    <message>
        <source>Cast shadow</source>
        <translation>Proyectar sombra</translation>
    </message>
    <message>
        <source>Cast volumetric shadow</source>
        <translation>Proyectar sombra volumétrica</translation>
    </message>
    <message>
        <source>Affects world</source>
        <translation>Afecta al mundo</translation>
    </message>
    <message>
        <source>Indirect lighting intensity</source>
        <translation>Intensidad de la luz indirecta</translation>
    </message>
    <message>
        <source>Volumetric scattering intensity</source>
        <translation>Intensidad de la dispersión volumétrica</translation>
    </message>
    <message>
        <source>Specular scale</source>
        <translation>Escala especular</translation>
    </message>
    <message>
        <source>Source radius</source>
        <translation>Radio de la fuente</translation>
    </message>
    <message>
        <source>Soft source radius</source>
        <translation>Radio suave de la fuente</translation>
    </message>
    <message>
        <source>Source length</source>
        <translation>Longitud de la fuente</translation>
    </message>
    <message>
        <source>Source width</source>
        <translation>Anchura de la fuente</translation>
    </message>
    <message>
        <source>Source height</source>
        <translation>Altura de la fuente</translation>
    </message>
    <message>
        <source>Light source angle</source>
        <translation>Ángulo de la fuente de luz</translation>
    </message>
    <message>
        <source>Inner cone angle</source>
        <translation>Ángulo interior del cono</translation>
    </message>
    <message>
        <source>Outer cone angle</source>
        <translation>Ángulo exterior del cono</translation>
    </message>
    <message>
        <source>Barn door angle</source>
        <translation>Ángulo de las viseras</translation>
    </message>
    <message>
        <source>Barn door length</source>
        <translation>Longitud de las viseras</translation>
    </message>
    <message>
        <source>Light function material</source>
        <translation>Material de la función de luz</translation>
    </message>
    <message>
        <source>IES texture</source>
        <translation>Textura IES</translation>
    </message>
    <message>
        <source>Real time capture</source>
        <translation>Captura en tiempo real</translation>
    </message>
    <message>
        <source>Cubemap</source>
        <translation>Mapa cúbico</translation>
    </message>
    <message>
        <source>Lower hemisphere color</source>
        <translation>Color del hemisferio inferior</translation>
    </message>
    <message>
        <source>Atmosphere sun light</source>
        <translation>Luz solar de la atmósfera</translation>
    </message>
    <message>
        <source>Enable light shaft bloom</source>
        <translation>Resplandor de los haces de luz</translation>
    </message>
    <message>
        <source>Enable light shaft occlusion</source>
        <translation>Oclusión de los haces de luz</translation>
    </message>
    <message>
        <source>Bloom scale</source>
        <translation>Escala del resplandor</translation>
    </message>
    <message>
        <source>Bloom tint</source>
        <translation>Tinte del resplandor</translation>
    </message>
    <message>
        <source>Fog density</source>
        <translation>Densidad de la niebla</translation>
    </message>
    <message>
        <source>Fog height falloff</source>
        <translation>Atenuación de la niebla con la altura</translation>
    </message>
    <message>
        <source>Fog max opacity</source>
        <translation>Opacidad máxima de la niebla</translation>
    </message>
    <message>
        <source>Fog cutoff distance</source>
        <translation>Distancia de corte de la niebla</translation>
    </message>
    <message>
        <source>Fog inscattering luminance</source>
        <translation>Color de la niebla</translation>
    </message>
    <message>
        <source>Directional inscattering luminance</source>
        <translation>Color de la dispersión direccional</translation>
    </message>
    <message>
        <source>Start distance</source>
        <translation>Distancia inicial</translation>
    </message>
    <message>
        <source>Enable volumetric fog</source>
        <translation>Niebla volumétrica</translation>
    </message>
    <message>
        <source>Volumetric fog albedo</source>
        <translation>Albedo de la niebla volumétrica</translation>
    </message>
    <message>
        <source>Volumetric fog emissive</source>
        <translation>Emisión de la niebla volumétrica</translation>
    </message>
    <message>
        <source>Volumetric fog extinction scale</source>
        <translation>Escala de extinción de la niebla volumétrica</translation>
    </message>
    <message>
        <source>Volumetric fog scattering distribution</source>
        <translation>Distribución de la dispersión de la niebla volumétrica</translation>
    </message>
    <message>
        <source>Volumetric fog distance</source>
        <translation>Distancia de la niebla volumétrica</translation>
    </message>
    <message>
        <source>Ground albedo</source>
        <translation>Albedo del suelo</translation>
    </message>
    <message>
        <source>Sky luminance factor</source>
        <translation>Factor de luminancia del cielo</translation>
    </message>
    <message>
        <source>Rayleigh scattering scale</source>
        <translation>Escala de la dispersión de Rayleigh</translation>
    </message>
    <message>
        <source>Mie scattering scale</source>
        <translation>Escala de la dispersión de Mie</translation>
    </message>
    <message>
        <source>Layer bottom altitude</source>
        <translation>Altitud de la base de la capa</translation>
    </message>
    <message>
        <source>Layer height</source>
        <translation>Altura de la capa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Post process settings</source>
        <translation>Ajustes de posprocesado</translation>
    </message>
    <message>
        <source>Unbound</source>
        <translation>Sin límites</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>Blend weight</source>
        <translation>Peso de la mezcla</translation>
    </message>
    <message>
        <source>Blend radius</source>
        <translation>Radio de la mezcla</translation>
    </message>
    <message>
        <source>Auto exposure bias</source>
        <translation>Compensación de la exposición</translation>
    </message>
    <message>
        <source>Auto exposure method</source>
        <translation>Método de exposición</translation>
    </message>
    <message>
        <source>Auto exposure min brightness</source>
        <translation>Brillo mínimo de la exposición</translation>
    </message>
    <message>
        <source>Auto exposure max brightness</source>
        <translation>Brillo máximo de la exposición</translation>
    </message>
    <message>
        <source>Bloom intensity</source>
        <translation>Intensidad del resplandor</translation>
    </message>
    <message>
        <source>Bloom threshold</source>
        <translation>Umbral del resplandor</translation>
    </message>
    <message>
        <source>Vignette intensity</source>
        <translation>Intensidad del viñeteado</translation>
    </message>
    <message>
        <source>Color saturation</source>
        <translation>Saturación del color</translation>
    </message>
    <message>
        <source>Color contrast</source>
        <translation>Contraste del color</translation>
    </message>
    <message>
        <source>Color gamma</source>
        <translation>Gamma del color</translation>
    </message>
    <message>
        <source>Color gain</source>
        <translation>Ganancia del color</translation>
    </message>
    <message>
        <source>Color offset</source>
        <translation>Desplazamiento del color</translation>
    </message>
    <message>
        <source>Scene color tint</source>
        <translation>Tinte de la escena</translation>
    </message>
    <message>
        <source>White temp</source>
        <translation>Temperatura del blanco</translation>
    </message>
    <message>
        <source>White tint</source>
        <translation>Tinte del blanco</translation>
    </message>
    <message>
        <source>Film grain intensity</source>
        <translation>Intensidad del grano</translation>
    </message>
    <message>
        <source>Scene fringe intensity</source>
        <translation>Intensidad de la aberración cromática</translation>
    </message>
    <message>
        <source>Lens flare intensity</source>
        <translation>Intensidad del destello</translation>
    </message>
    <message>
        <source>Motion blur amount</source>
        <translation>Desenfoque de movimiento</translation>
    </message>
    <message>
        <source>Ambient occlusion intensity</source>
        <translation>Intensidad de la oclusión ambiental</translation>
    </message>
    <message>
        <source>Depth of field focal distance</source>
        <translation>Distancia de enfoque</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>Relación de aspecto</translation>
    </message>
    <message>
        <source>Current focal length</source>
        <translation>Distancia focal</translation>
    </message>
    <message>
        <source>Current aperture</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>Relative location</source>
        <translation>Posición relativa</translation>
    </message>
    <message>
        <source>Relative rotation</source>
        <translation>Rotación relativa</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Movilidad</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Hidden in game</source>
        <translation>Oculto en el juego</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Can be damaged</source>
        <translation>Puede recibir daño</translation>
    </message>
    <message>
        <source>Auto activate</source>
        <translation>Activación automática</translation>
    </message>
    <message>
        <source>Auto receive input</source>
        <translation>Recibir entrada automáticamente</translation>
    </message>
    <message>
        <source>Auto possess player</source>
        <translation>Poseer al jugador automáticamente</translation>
    </message>
    <message>
        <source>Component tags</source>
        <translation>Etiquetas del componente</translation>
    </message>
    <message>
        <source>Static mesh</source>
        <translation>Malla estática</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Receives decals</source>
        <translation>Recibe calcomanías</translation>
    </message>
    <message>
        <source>Render custom depth</source>
        <translation>Profundidad personalizada</translation>
    </message>
    <message>
        <source>Body instance</source>
        <translation>Física y colisión</translation>
    </message>
    <message>
        <source>Collision enabled</source>
        <translation>Colisión activada</translation>
    </message>
    <message>
        <source>Collision profile name</source>
        <translation>Perfil de colisión</translation>
    </message>
    <message>
        <source>Simulate physics</source>
        <translation>Simular física</translation>
    </message>
    <message>
        <source>Generate overlap events</source>
        <translation>Generar eventos de solapamiento</translation>
    </message>
    <message>
        <source>Sphere radius</source>
        <translation>Radio de la esfera</translation>
    </message>
    <message>
        <source>Capsule radius</source>
        <translation>Radio de la cápsula</translation>
    </message>
    <message>
        <source>Capsule half height</source>
        <translation>Media altura de la cápsula</translation>
    </message>
    <message>
        <source>Box extent</source>
        <translation>Extensión de la caja</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text render color</source>
        <translation>Color del texto</translation>
    </message>
    <message>
        <source>World size</source>
        <translation>Tamaño en el mundo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume multiplier</source>
        <translation>Multiplicador del volumen</translation>
    </message>
    <message>
        <source>Target arm length</source>
        <translation>Longitud del brazo</translation>
    </message>
    <message>
        <source>Rotation rate</source>
        <translation>Velocidad de rotación</translation>
    </message>
    <message>
        <source>Max walk speed</source>
        <translation>Velocidad máxima al andar</translation>
    </message>
    <message>
        <source>Jump z velocity</source>
        <translation>Velocidad de salto</translation>
    </message>
    <message>
        <source>Jump max count</source>
        <translation>Número máximo de saltos</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>Escala de la gravedad</translation>
    </message>
    <message>
        <source>Kill z</source>
        <translation>Altura letal</translation>
    </message>
    <message>
        <source>Light map resolution</source>
        <translation>Resolución del mapa de luz</translation>
    </message>
    <message>
        <source>Light map coordinate index</source>
        <translation>Canal del mapa de luz</translation>
    </message>
    <message>
        <source>Allow CPU access</source>
        <translation>Permitir el acceso de la CPU</translation>
    </message>
    <message>
        <source>Nanite settings</source>
        <translation>Ajustes de Nanite</translation>
    </message>
    <message>
        <source>Compression settings</source>
        <translation>Ajustes de compresión</translation>
    </message>
    <message>
        <source>LOD group</source>
        <translation>Grupo de LOD</translation>
    </message>
    <message>
        <source>LOD bias</source>
        <translation>Sesgo de LOD</translation>
    </message>
    <message>
        <source>Mip gen settings</source>
        <translation>Generación de mips</translation>
    </message>
    <message>
        <source>Max texture size</source>
        <translation>Tamaño máximo de la textura</translation>
    </message>
    <message>
        <source>Never stream</source>
        <translation>Sin streaming</translation>
    </message>
    <message>
        <source>Virtual texture streaming</source>
        <translation>Streaming de textura virtual</translation>
    </message>
    <message>
        <source>Flip green channel</source>
        <translation>Invertir el canal verde</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Modo de mezcla</translation>
    </message>
    <message>
        <source>Shading model</source>
        <translation>Modelo de sombreado</translation>
    </message>
    <message>
        <source>Two sided</source>
        <translation>Dos caras</translation>
    </message>
    <message>
        <source>Base color</source>
        <translation>Color base</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metálico</translation>
    </message>
    <message>
        <source>Emissive color</source>
        <translation>Color emisivo</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Estático</translation>
    </message>
    <message>
        <source>Stationary</source>
        <translation>Estacionario</translation>
    </message>
    <message>
        <source>Movable</source>
        <translation>Móvil</translation>
    </message>
    <message>
        <source>Unitless</source>
        <translation>Sin unidad</translation>
    </message>
    <message>
        <source>Lumens</source>
        <translation>Lúmenes</translation>
    </message>
    <message>
        <source>Static mesh actor</source>
        <translation>Malla estática</translation>
    </message>
    <message>
        <source>Skeletal mesh actor</source>
        <translation>Malla esquelética</translation>
    </message>
    <message>
        <source>Skeletal mesh</source>
        <translation>Malla esquelética</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Luz puntual</translation>
    </message>
    <message>
        <source>Spot light</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Rect light</source>
        <translation>Luz rectangular</translation>
    </message>
    <message>
        <source>Directional light</source>
        <translation>Luz direccional</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>Luz del cielo</translation>
    </message>
    <message>
        <source>Sky atmosphere</source>
        <translation>Atmósfera</translation>
    </message>
    <message>
        <source>Volumetric cloud</source>
        <translation>Nube volumétrica</translation>
    </message>
    <message>
        <source>Exponential height fog</source>
        <translation>Niebla de altura</translation>
    </message>
    <message>
        <source>Local fog volume</source>
        <translation>Volumen de niebla local</translation>
    </message>
    <message>
        <source>Post process volume</source>
        <translation>Volumen de posprocesado</translation>
    </message>
    <message>
        <source>Sphere reflection capture</source>
        <translation>Captura de reflejos esférica</translation>
    </message>
    <message>
        <source>Box reflection capture</source>
        <translation>Captura de reflejos cúbica</translation>
    </message>
    <message>
        <source>Camera actor</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Cine camera actor</source>
        <translation>Cámara de cine</translation>
    </message>
    <message>
        <source>Player start</source>
        <translation>Inicio del jugador</translation>
    </message>
    <message>
        <source>Target point</source>
        <translation>Punto de destino</translation>
    </message>
    <message>
        <source>Trigger box</source>
        <translation>Caja activadora</translation>
    </message>
    <message>
        <source>Trigger sphere</source>
        <translation>Esfera activadora</translation>
    </message>
    <message>
        <source>Trigger volume</source>
        <translation>Volumen activador</translation>
    </message>
    <message>
        <source>Blocking volume</source>
        <translation>Volumen de bloqueo</translation>
    </message>
    <message>
        <source>Nav mesh bounds volume</source>
        <translation>Volumen de navegación</translation>
    </message>
    <message>
        <source>Text render actor</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Decal actor</source>
        <translation>Calcomanía</translation>
    </message>
    <message>
        <source>Ambient sound</source>
        <translation>Sonido ambiente</translation>
    </message>
    <message>
        <source>Niagara actor</source>
        <translation>Efecto de Niagara</translation>
    </message>
    <message>
        <source>Level instance</source>
        <translation>Instancia de nivel</translation>
    </message>
    <message>
        <source>Level sequence</source>
        <translation>Secuencia de nivel</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Data table</source>
        <translation>Tabla de datos</translation>
    </message>
    <message>
        <source>Data asset</source>
        <translation>Asset de datos</translation>
    </message>
    <message>
        <source>Texture2D</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Sound wave</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Spring arm</source>
        <translation>Brazo de cámara</translation>
    </message>
    <message>
        <source>Text render</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Rotating movement</source>
        <translation>Movimiento de rotación</translation>
    </message>
    <message>
        <source>Add component</source>
        <translation>Añadir un componente</translation>
    </message>
    <message>
        <source>Remove component</source>
        <translation>Quitar un componente</translation>
    </message>
    <message>
        <source>Get components</source>
        <translation>Leer los componentes</translation>
    </message>
    <message>
        <source>Get actor bounds</source>
        <translation>Leer los límites del actor</translation>
    </message>
    <message>
        <source>Set parent component</source>
        <translation>Cambiar el componente padre</translation>
    </message>
    <message>
        <source>Get parent component</source>
        <translation>Leer el componente padre</translation>
    </message>
    <message>
        <source>Get component actor</source>
        <translation>Leer el actor del componente</translation>
    </message>
    <message>
        <source>Get root component</source>
        <translation>Leer el componente raíz</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Orientar hacia</translation>
    </message>
    <message>
        <source>Add tag</source>
        <translation>Añadir una etiqueta</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>Quitar una etiqueta</translation>
    </message>
    <message>
        <source>Has tag</source>
        <translation>Comprobar una etiqueta</translation>
    </message>
    <message>
        <source>Get tags</source>
        <translation>Leer las etiquetas</translation>
    </message>
    <message>
        <source>Save actor</source>
        <translation>Guardar el actor</translation>
    </message>
    <message>
        <source>Can edit</source>
        <translation>Comprobar si se puede editar</translation>
    </message>
    <message>
        <source>Is checked out</source>
        <translation>Comprobar si está desprotegido</translation>
    </message>
    <message>
        <source>Create level instance</source>
        <translation>Crear una instancia de nivel</translation>
    </message>
    <message>
        <source>Edit level instance</source>
        <translation>Editar la instancia de nivel</translation>
    </message>
    <message>
        <source>Commit level instance</source>
        <translation>Confirmar la instancia de nivel</translation>
    </message>
    <message>
        <source>Merge actors</source>
        <translation>Fusionar actores</translation>
    </message>
    <message>
        <source>Trace world</source>
        <translation>Trazar un rayo</translation>
    </message>
    <message>
        <source>Delete folder</source>
        <translation>Eliminar la carpeta</translation>
    </message>
    <message>
        <source>Rename folder</source>
        <translation>Renombrar la carpeta</translation>
    </message>
    <message>
        <source>Set actor folder</source>
        <translation>Cambiar la carpeta del actor</translation>
    </message>
    <message>
        <source>Get actors in folder</source>
        <translation>Leer los actores de la carpeta</translation>
    </message>
    <message>
        <source>Get folders</source>
        <translation>Leer las carpetas</translation>
    </message>
    <message>
        <source>Load level</source>
        <translation>Abrir el nivel</translation>
    </message>
    <message>
        <source>Reset properties</source>
        <translation>Restablecer las propiedades</translation>
    </message>
    <message>
        <source>List properties</source>
        <translation>Listar las propiedades</translation>
    </message>
    <message>
        <source>Get class</source>
        <translation>Leer la clase</translation>
    </message>
    <message>
        <source>Search subclasses</source>
        <translation>Buscar subclases</translation>
    </message>
    <message>
        <source>Describe level</source>
        <translation>Describir el nivel</translation>
    </message>
    <message>
        <source>Read slots</source>
        <translation>Leer valores</translation>
    </message>
    <message>
        <source>Write slots</source>
        <translation>Escribir valores</translation>
    </message>
    <message>
        <source>Get undo state</source>
        <translation>Leer el historial de deshacer</translation>
    </message>
    <message>
        <source>Get unsaved</source>
        <translation>Ver qué falta por guardar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Start PIE</source>
        <translation>Iniciar el juego</translation>
    </message>
    <message>
        <source>Stop PIE</source>
        <translation>Detener el juego</translation>
    </message>
    <message>
        <source>Is PIE running</source>
        <translation>Ver si el juego está en marcha</translation>
    </message>
    <message>
        <source>Get camera transform</source>
        <translation>Leer la cámara</translation>
    </message>
    <message>
        <source>Set camera transform</source>
        <translation>Mover la cámara</translation>
    </message>
    <message>
        <source>Select actors</source>
        <translation>Seleccionar actores</translation>
    </message>
    <message>
        <source>Select assets</source>
        <translation>Seleccionar assets</translation>
    </message>
    <message>
        <source>Get selected actors</source>
        <translation>Leer los actores seleccionados</translation>
    </message>
    <message>
        <source>Get selected assets</source>
        <translation>Leer los assets seleccionados</translation>
    </message>
    <message>
        <source>Get visible actors</source>
        <translation>Leer los actores visibles</translation>
    </message>
    <message>
        <source>Focus on actors</source>
        <translation>Encuadrar los actores</translation>
    </message>
    <message>
        <source>Open editor for asset</source>
        <translation>Abrir el asset</translation>
    </message>
    <message>
        <source>Get open assets</source>
        <translation>Leer los assets abiertos</translation>
    </message>
    <message>
        <source>Screen coords to world</source>
        <translation>Pasar de la pantalla al mundo</translation>
    </message>
    <message>
        <source>World pos to screen coords</source>
        <translation>Pasar del mundo a la pantalla</translation>
    </message>
    <message>
        <source>Capture editor image</source>
        <translation>Capturar el editor</translation>
    </message>
    <message>
        <source>Capture asset image</source>
        <translation>Capturar el asset</translation>
    </message>
    <message>
        <source>Get log entries</source>
        <translation>Leer el registro</translation>
    </message>
    <message>
        <source>Discover tests</source>
        <translation>Buscar pruebas</translation>
    </message>
    <message>
        <source>List tests</source>
        <translation>Listar las pruebas</translation>
    </message>
    <message>
        <source>Run tests</source>
        <translation>Ejecutar las pruebas</translation>
    </message>
    <message>
        <source>Run tests by filter</source>
        <translation>Ejecutar las pruebas filtradas</translation>
    </message>
    <message>
        <source>Get test status</source>
        <translation>Leer el estado de las pruebas</translation>
    </message>
    <message>
        <source>Get test results</source>
        <translation>Leer los resultados de las pruebas</translation>
    </message>
    <message>
        <source>List skills</source>
        <translation>Listar las habilidades</translation>
    </message>
    <message>
        <source>Get skills</source>
        <translation>Leer las habilidades</translation>
    </message>
    <message>
        <source>Get execution environment</source>
        <translation>Leer el entorno de ejecución</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Exists</source>
        <translation>Comprobar si existe</translation>
    </message>
    <message>
        <source>Is dirty</source>
        <translation>Ver si falta por guardar</translation>
    </message>
    <message>
        <source>Load asset</source>
        <translation>Cargar el asset</translation>
    </message>
    <message>
        <source>Read file</source>
        <translation>Leer el archivo</translation>
    </message>
    <message>
        <source>Write file</source>
        <translation>Escribir el archivo</translation>
    </message>
    <message>
        <source>Import file</source>
        <translation>Importar el archivo</translation>
    </message>
    <message>
        <source>List folders</source>
        <translation>Listar las carpetas</translation>
    </message>
    <message>
        <source>Create folder</source>
        <translation>Crear la carpeta</translation>
    </message>
    <message>
        <source>Get dependencies</source>
        <translation>Leer las dependencias</translation>
    </message>
    <message>
        <source>Get referencers</source>
        <translation>Ver qué lo usa</translation>
    </message>
    <message>
        <source>Get asset class</source>
        <translation>Leer la clase del asset</translation>
    </message>
    <message>
        <source>Get asset tags</source>
        <translation>Leer las etiquetas del asset</translation>
    </message>
    <message>
        <source>Get bounds</source>
        <translation>Leer los límites</translation>
    </message>
    <message>
        <source>Get material</source>
        <translation>Leer el material</translation>
    </message>
    <message>
        <source>Set material</source>
        <translation>Cambiar el material</translation>
    </message>
    <message>
        <source>Get material slots</source>
        <translation>Leer las ranuras de material</translation>
    </message>
    <message>
        <source>Get triangle count</source>
        <translation>Contar los triángulos</translation>
    </message>
    <message>
        <source>Set nanite enabled</source>
        <translation>Activar o desactivar Nanite</translation>
    </message>
    <message>
        <source>Is nanite enabled</source>
        <translation>Ver si usa Nanite</translation>
    </message>
    <message>
        <source>Generate convex collisions</source>
        <translation>Generar colisiones convexas</translation>
    </message>
    <message>
        <source>Remove collisions</source>
        <translation>Quitar las colisiones</translation>
    </message>
    <message>
        <source>Generate LODs</source>
        <translation>Generar los LOD</translation>
    </message>
    <message>
        <source>Remove LODs</source>
        <translation>Quitar los LOD</translation>
    </message>
    <message>
        <source>Get schema</source>
        <translation>Leer el esquema</translation>
    </message>
    <message>
        <source>List rows</source>
        <translation>Listar las filas</translation>
    </message>
    <message>
        <source>Get rows</source>
        <translation>Leer las filas</translation>
    </message>
    <message>
        <source>Set rows</source>
        <translation>Cambiar las filas</translation>
    </message>
    <message>
        <source>Add rows</source>
        <translation>Añadir filas</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Quitar filas</translation>
    </message>
    <message>
        <source>Rename rows</source>
        <translation>Renombrar filas</translation>
    </message>
    <message>
        <source>Create material</source>
        <translation>Crear un material</translation>
    </message>
    <message>
        <source>Recompile</source>
        <translation>Recompilar</translation>
    </message>
    <message>
        <source>Get parent</source>
        <translation>Leer el padre</translation>
    </message>
    <message>
        <source>Set parent</source>
        <translation>Cambiar el padre</translation>
    </message>
    <message>
        <source>List parameters</source>
        <translation>Listar los parámetros</translation>
    </message>
    <message>
        <source>Get scalar parameter</source>
        <translation>Leer el parámetro escalar</translation>
    </message>
    <message>
        <source>Set scalar parameter</source>
        <translation>Cambiar el parámetro escalar</translation>
    </message>
    <message>
        <source>Get vector parameter</source>
        <translation>Leer el parámetro vectorial</translation>
    </message>
    <message>
        <source>Set vector parameter</source>
        <translation>Cambiar el parámetro vectorial</translation>
    </message>
    <message>
        <source>Get texture parameter</source>
        <translation>Leer el parámetro de textura</translation>
    </message>
    <message>
        <source>Set texture parameter</source>
        <translation>Cambiar el parámetro de textura</translation>
    </message>
    <message>
        <source>Get static switch parameter</source>
        <translation>Leer el parámetro interruptor</translation>
    </message>
    <message>
        <source>Set static switch parameter</source>
        <translation>Cambiar el parámetro interruptor</translation>
    </message>
    <message>
        <source>Get expressions</source>
        <translation>Leer los nodos</translation>
    </message>
    <message>
        <source>Add expression</source>
        <translation>Añadir un nodo</translation>
    </message>
    <message>
        <source>Delete expression</source>
        <translation>Eliminar el nodo</translation>
    </message>
    <message>
        <source>Connect expressions</source>
        <translation>Conectar nodos</translation>
    </message>
    <message>
        <source>Disconnect expressions</source>
        <translation>Desconectar nodos</translation>
    </message>
    <message>
        <source>Connect to output</source>
        <translation>Conectar a la salida</translation>
    </message>
    <message>
        <source>Disconnect from output</source>
        <translation>Desconectar de la salida</translation>
    </message>
    <message>
        <source>Get property input</source>
        <translation>Leer la entrada de la propiedad</translation>
    </message>
    <message>
        <source>Get expression inputs</source>
        <translation>Leer las entradas del nodo</translation>
    </message>
    <message>
        <source>Layout expressions</source>
        <translation>Ordenar los nodos</translation>
    </message>
    <message>
        <source>Compile blueprint</source>
        <translation>Compilar el Blueprint</translation>
    </message>
    <message>
        <source>Get default object</source>
        <translation>Leer los valores predeterminados</translation>
    </message>
    <message>
        <source>List graphs</source>
        <translation>Listar los grafos</translation>
    </message>
    <message>
        <source>Get graph</source>
        <translation>Leer el grafo</translation>
    </message>
    <message>
        <source>List variables</source>
        <translation>Listar las variables</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir una variable</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>Quitar la variable</translation>
    </message>
    <message>
        <source>Set variable instance editable</source>
        <translation>Hacer editable la variable</translation>
    </message>
    <message>
        <source>List functions</source>
        <translation>Listar las funciones</translation>
    </message>
    <message>
        <source>Add function graph</source>
        <translation>Añadir una función</translation>
    </message>
    <message>
        <source>Remove function graph</source>
        <translation>Quitar la función</translation>
    </message>
    <message>
        <source>List events</source>
        <translation>Listar los eventos</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Añadir un evento</translation>
    </message>
    <message>
        <source>List event dispatchers</source>
        <translation>Listar los emisores de eventos</translation>
    </message>
    <message>
        <source>List component events</source>
        <translation>Listar los eventos del componente</translation>
    </message>
    <message>
        <source>Add component bound event</source>
        <translation>Añadir un evento del componente</translation>
    </message>
    <message>
        <source>Find nodes</source>
        <translation>Buscar nodos</translation>
    </message>
    <message>
        <source>Find node types</source>
        <translation>Buscar tipos de nodo</translation>
    </message>
    <message>
        <source>Get node type pins</source>
        <translation>Leer los pines del tipo de nodo</translation>
    </message>
    <message>
        <source>Get node infos</source>
        <translation>Leer los nodos</translation>
    </message>
    <message>
        <source>Create node</source>
        <translation>Crear un nodo</translation>
    </message>
    <message>
        <source>Delete node</source>
        <translation>Eliminar el nodo</translation>
    </message>
    <message>
        <source>Set node position</source>
        <translation>Mover el nodo</translation>
    </message>
    <message>
        <source>Connect pins</source>
        <translation>Conectar pines</translation>
    </message>
    <message>
        <source>Break pins</source>
        <translation>Desconectar pines</translation>
    </message>
    <message>
        <source>Get pin value</source>
        <translation>Leer el valor del pin</translation>
    </message>
    <message>
        <source>Set pin value</source>
        <translation>Cambiar el valor del pin</translation>
    </message>
    <message>
        <source>Create widget blueprint</source>
        <translation>Crear un Widget Blueprint</translation>
    </message>
    <message>
        <source>Compile widget blueprint</source>
        <translation>Compilar el Widget Blueprint</translation>
    </message>
    <message>
        <source>Get widgets</source>
        <translation>Leer los widgets</translation>
    </message>
    <message>
        <source>Add widget</source>
        <translation>Añadir un widget</translation>
    </message>
    <message>
        <source>Remove widget</source>
        <translation>Quitar el widget</translation>
    </message>
    <message>
        <source>Move widget</source>
        <translation>Mover el widget</translation>
    </message>
    <message>
        <source>Rename widget</source>
        <translation>Renombrar el widget</translation>
    </message>
    <message>
        <source>On top of</source>
        <translation>Encima de</translation>
    </message>
    <message>
        <source>Relative to</source>
        <translation>Respecto a</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Copia de</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Variación</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Al suelo</translation>
    </message>
    <message>
        <source>Drop to ground</source>
        <translation>Bajar al suelo</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>Escalar por</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>A lo largo de</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>List all toolsets available in the editor</source>
        <translation>Enumera todos los toolsets disponibles en el editor</translation>
    </message>
    <message>
        <source>Spawn a PointLight at position X=0, Y=0, Z=300</source>
        <translation>Crea un PointLight en la posición X=0, Y=0, Z=300</translation>
    </message>
    <message>
        <source>Show me all actors in the current level</source>
        <translation>Muéstrame todos los actores del nivel actual</translation>
    </message>
    <message>
        <source>Run the automation tests and show me the results</source>
        <translation>Ejecuta las pruebas de automatización y muéstrame los resultados</translation>
    </message>
    <message>
        <source>Create a Blueprint called BP_FloatingLight in /Game/Blueprints/ with Actor as parent class, then compile it</source>
        <translation>Crea un Blueprint llamado BP_FloatingLight en /Game/Blueprints/ con Actor como clase padre y luego compílalo</translation>
    </message>
    <message>
        <source>Write and run a Python script that prints the current Unreal Engine version to the log</source>
        <translation>Escribe y ejecuta un script de Python que imprima en el registro la versión actual de Unreal Engine</translation>
    </message>
    <message>
        <source>Halve the street lamps</source>
        <translation>Baja las farolas a la mitad</translation>
    </message>
    <message>
        <source>Slide the door a metre</source>
        <translation>Desliza la puerta un metro</translation>
    </message>
    <message>
        <source>Put a warm light above the door</source>
        <translation>Pon una luz cálida encima de la puerta</translation>
    </message>
    <message>
        <source>Name the Cube actors after their mesh, and put all lights in a Lighting folder</source>
        <translation>Nombra los actores Cube según su malla y pon todas las luces en una carpeta Lighting</translation>
    </message>
    <message>
        <source>Drop the floating props to the floor</source>
        <translation>Deja en el suelo los objetos que flotan</translation>
    </message>
    <message>
        <source>Make these red and a bit shiny, but not the other crates</source>
        <translation>Pon estos rojos y algo brillantes, pero no las demás cajas</translation>
    </message>
    <message>
        <source>Ten lamp posts every four metres from the start, with a light on each</source>
        <translation>Diez farolas cada cuatro metros desde el inicio, con una luz en cada una</translation>
    </message>
    <message>
        <source>Make it a foggy night</source>
        <translation>Haz que sea una noche de niebla</translation>
    </message>
    <message>
        <source>What&apos;s in this level?</source>
        <translation>¿Qué hay en este nivel?</translation>
    </message>
    <message>
        <source>Make a pickup that spins, heals whoever touches it and disappears. Put three by the gate, and test it</source>
        <translation>Crea un objeto recogible que gire, cure a quien lo toque y desaparezca. Pon tres junto al portón y pruébalo</translation>
    </message>
    <message>
        <source>A force field that glows at its edges, with a colour that I can change; put it on the dome</source>
        <translation>Un campo de fuerza que brille en los bordes, con un color que pueda cambiar; ponlo en la cúpula</translation>
    </message>
    <message>
        <source>A pause menu with Resume and Quit</source>
        <translation>Un menú de pausa con Continuar y Salir</translation>
    </message>
    <message>
        <source>Give every texture in the Imported folder the T_ prefix</source>
        <translation>Pon el prefijo T_ a todas las texturas de la carpeta Imported</translation>
    </message>
    <message>
        <source>Which meshes does nothing use?</source>
        <translation>¿Qué mallas están sin usar?</translation>
    </message>
    <message>
        <source>Make the water&apos;s texture scroll</source>
        <translation>Haz que la textura del agua se desplace</translation>
    </message>
    <message>
        <source>Add some noise to the wood&apos;s roughness</source>
        <translation>Añade algo de ruido a la rugosidad de la madera</translation>
    </message>
    <message>
        <source>Move the health bar to the bottom and make it red</source>
        <translation>Mueve la barra de vida abajo y ponla roja</translation>
    </message>
    <message>
        <source>Raise every weapon&apos;s damage by a tenth</source>
        <translation>Sube un diez por ciento el daño de todas las armas</translation>
    </message>
    <message>
        <source>Add a Rifle row to the weapons table</source>
        <translation>Añade una fila Rifle a la tabla de armas</translation>
    </message>
    <message>
        <source>Make a copy of DA_Goblin for the boss</source>
        <translation>Haz una copia de DA_Goblin para el jefe</translation>
    </message>
    <message>
        <source>What uses M_Wood?</source>
        <translation>¿Qué usa M_Wood?</translation>
    </message>
    <message>
        <source>How does M_Water work?</source>
        <translation>¿Cómo funciona M_Water?</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The demo cannot listen on 127.0.0.1. Check that a firewall is not blocking Callsheet.</source>
        <translation>La demo no puede escuchar en 127.0.0.1. Comprueba que ningún firewall bloquee Callsheet.</translation>
    </message>
    <message>
        <source>Demo: the editor is simulated, and so is the model demo-script, which knows only the example requests. No real project is touched.</source>
        <translation>Demo: el editor es simulado, al igual que el modelo demo-script, que solo conoce las solicitudes de ejemplo. No se toca ningún proyecto real.</translation>
    </message>
    <message>
        <source>simulated editor</source>
        <translation>editor simulado</translation>
    </message>
    <message>
        <source>Leave the demo</source>
        <translation>Salir de la demo</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>1 request</source>
        <translation>1 solicitud</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 solicitudes</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>%1 tokens (%2 cached)</source>
        <translation>%1 tokens (%2 en caché)</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>price not known</source>
        <translation>precio desconocido</translation>
    </message>
    <message>
        <source>Nothing more was sent to the editor. Check that the right project is open, then continue.</source>
        <translation>No se envió nada más al editor. Comprueba que esté abierto el proyecto correcto y continúa.</translation>
    </message>
    <message>
        <source>Stopped: the model called %1 five times with the same arguments and the same result. Tell it what to try instead.</source>
        <translation>Detenido: el modelo llamó a %1 cinco veces con los mismos argumentos y el mismo resultado. Dile qué otra cosa probar.</translation>
    </message>
    <message>
        <source>Stopped at the limit of rounds for one message (%1).</source>
        <translation>Detenido en el límite de rondas por mensaje (%1).</translation>
    </message>
    <message>
        <source>The model gave no summary. These calls were made:</source>
        <translation>El modelo no dio un resumen. Se hicieron estas llamadas:</translation>
    </message>
    <message>
        <source>The editor closed or restarted. Work that was not saved may be gone.</source>
        <translation>El editor se cerró o se reinició. El trabajo sin guardar puede haberse perdido.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Choose another with --data-dir.</source>
        <translation>No se puede crear la carpeta %1. Elige otra con --data-dir.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>el JSON tiene más de %1 niveles de anidación</translation>
    </message>
    <message>
        <source>the JSON holds more than %L1 values</source>
        <translation>el JSON contiene más de %L1 valores</translation>
    </message>
    <message>
        <source>the JSON is larger than %1 MB</source>
        <translation>el JSON supera los %1 MB</translation>
    </message>
    <message>
        <source>%1 was written by a newer Callsheet and has been left as it is. Update Callsheet, or use another --data-dir.</source>
        <translation>%1 se escribió con un Callsheet más reciente y se dejó como estaba. Actualiza Callsheet o usa otro --data-dir.</translation>
    </message>
    <message>
        <source>%1 is not a Callsheet database. Move it away, or use another --data-dir.</source>
        <translation>%1 no es una base de datos de Callsheet. Mueve el archivo a otro lugar o usa otro --data-dir.</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full or failing. Free some space and try again; what was saved before is intact.</source>
        <translation>No se puede escribir en %1: el disco está lleno o falla. Libera espacio y reintenta; lo guardado antes está intacto.</translation>
    </message>
    <message>
        <source>%1 is damaged and has been left as it is. Restore it from a backup, or move it away to start afresh.</source>
        <translation>%1 está dañado y se dejó como estaba. Restáuralo desde una copia de seguridad o muévelo a otro lugar para empezar de cero.</translation>
    </message>
    <message>
        <source>Another program is holding %1. Close it and try again.</source>
        <translation>Otro programa está usando %1. Ciérralo y reintenta.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>Gemini&apos;s answer cannot be used: %1. Try again, or ask for less at once.</source>
        <translation>No se puede usar la respuesta de Gemini: %1. Reintenta o pide menos a la vez.</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>supera los %1 MB</translation>
    </message>
    <message>
        <source>Gemini blocked the request (%1). Reword it in a new conversation.</source>
        <translation>Gemini bloqueó la solicitud (%1). Reformúlala en una conversación nueva.</translation>
    </message>
    <message>
        <source>Gemini&apos;s answer broke off. Check the network and try again.</source>
        <translation>La respuesta de Gemini se cortó. Revisa la red y reintenta.</translation>
    </message>
    <message>
        <source>The model wrote a tool call that cannot be read. Try again, or choose another model.</source>
        <translation>El modelo escribió una llamada a herramienta ilegible. Reintenta o elige otro modelo.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again, or choose another model.</source>
        <translation>El modelo dio una respuesta vacía. Reintenta o elige otro modelo.</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>se agotó el tiempo</translation>
    </message>
    <message>
        <source>its arguments are of type %1, not an object</source>
        <translation>sus argumentos son de tipo %1, no un objeto</translation>
    </message>
    <message>
        <source>its schema is larger than %1 KB</source>
        <translation>su esquema supera los %1 KB</translation>
    </message>
    <message>
        <source>This key has no quota for this model. Choose another model, such as Flash-Lite, or turn on billing in Google AI Studio.</source>
        <translation>Esta clave no tiene cuota para este modelo. Elige otro, como Flash-Lite, o activa la facturación en Google AI Studio.</translation>
    </message>
    <message>
        <source>This key has reached its daily limit for this model. Choose another model (Flash-Lite allows the most requests), use a paid key, or wait until tomorrow.</source>
        <translation>Esta clave alcanzó su límite diario para este modelo. Elige otro (Flash-Lite es el que más solicitudes permite), usa una clave de pago o espera a mañana.</translation>
    </message>
    <message>
        <source>This key has reached its per-minute limit for this model. Wait a minute, or choose another model.</source>
        <translation>Esta clave alcanzó su límite por minuto para este modelo. Espera un minuto o elige otro modelo.</translation>
    </message>
    <message>
        <source>Gemini does not accept this API key. Check it, or make a new one at https://aistudio.google.com/apikey.</source>
        <translation>Gemini no acepta esta clave de API. Revísala o crea otra en https://aistudio.google.com/apikey.</translation>
    </message>
    <message>
        <source>This key&apos;s prepaid credit is spent. Add credit in Google AI Studio, or use another key.</source>
        <translation>El crédito prepagado de esta clave se agotó. Añade crédito en Google AI Studio o usa otra clave.</translation>
    </message>
    <message>
        <source>The Gemini API is disabled for this key&apos;s Google project. Enable it there, or make a new key at https://aistudio.google.com/apikey.</source>
        <translation>La API de Gemini está desactivada en el proyecto de Google de esta clave. Actívala allí o crea otra clave en https://aistudio.google.com/apikey.</translation>
    </message>
    <message>
        <source>Gemini refused this API key. Make a new one at https://aistudio.google.com/apikey. It said: %1</source>
        <translation>Gemini rechazó esta clave de API. Crea otra en https://aistudio.google.com/apikey. Respondió: %1</translation>
    </message>
    <message>
        <source>Gemini has no such model for this key; it may be misspelt or retired. Choose another model.</source>
        <translation>Gemini no tiene ese modelo para esta clave; puede estar mal escrito o retirado. Elige otro modelo.</translation>
    </message>
    <message>
        <source>Gemini does not serve this key in your region. Turning on billing in Google AI Studio may help. It said: %1</source>
        <translation>Gemini no admite esta clave en tu región. Activar la facturación en Google AI Studio puede ayudar. Respondió: %1</translation>
    </message>
    <message>
        <source>This is too long for the model. Shorten the message, or start a new conversation.</source>
        <translation>Esto es demasiado largo para el modelo. Acorta el mensaje o inicia una conversación nueva.</translation>
    </message>
    <message>
        <source>Gemini rejected this conversation&apos;s history. Start a new one. It said: %1</source>
        <translation>Gemini rechazó el historial de esta conversación. Inicia una nueva. Respondió: %1</translation>
    </message>
    <message>
        <source>Gemini is unavailable (HTTP %1). Try again soon, or choose another model.</source>
        <translation>Gemini no está disponible (HTTP %1). Reintenta en un momento o elige otro modelo.</translation>
    </message>
    <message>
        <source>Gemini found the declared tools too complex. Lower the declaration limit in Settings and retry.</source>
        <translation>Las herramientas declaradas son demasiado complejas para Gemini. Reduce &quot;Herramientas por solicitud&quot; en Ajustes y reintenta.</translation>
    </message>
    <message>
        <source>Gemini refused the request (HTTP %1). Try another model or a new conversation. It said: %2</source>
        <translation>Gemini rechazó la solicitud (HTTP %1). Prueba otro modelo o una conversación nueva. Respondió: %2</translation>
    </message>
    <message>
        <source>The answer reached the model&apos;s length limit. Ask it to continue, or for less at once.</source>
        <translation>La respuesta alcanzó el límite de longitud del modelo. Pídele que continúe o pide menos a la vez.</translation>
    </message>
    <message>
        <source>Gemini stopped because the answer was too close to published text. Ask in other words.</source>
        <translation>Gemini se detuvo porque la respuesta se parecía demasiado a un texto publicado. Pídelo con otras palabras.</translation>
    </message>
    <message>
        <source>Gemini&apos;s safety filter stopped the answer (%1). Ask in other words.</source>
        <translation>El filtro de seguridad de Gemini detuvo la respuesta (%1). Pídelo con otras palabras.</translation>
    </message>
    <message>
        <source>Gemini stopped early (%1). Try again, or choose another model.</source>
        <translation>Gemini se detuvo antes de tiempo (%1). Reintenta o elige otro modelo.</translation>
    </message>
    <message>
        <source>%1 is cut short. The editor may still be writing it; if not, restart the editor.</source>
        <translation>%1 está incompleto. Puede que el editor aún lo esté escribiendo; si no, reinicia el editor.</translation>
    </message>
    <message>
        <source>No classes were found in %1. Choose the editor&apos;s unreal.py, or a folder of Markdown pages that each have a class&apos;s name as their title.</source>
        <translation>No se encontraron clases en %1. Elige el unreal.py del editor o una carpeta de páginas Markdown, cada una con el nombre de una clase como título.</translation>
    </message>
    <message>
        <source>the folder of class pages</source>
        <translation>la carpeta de páginas de clases</translation>
    </message>
    <message>
        <source>Cannot write %1. Check that the disk has room.</source>
        <translation>No se puede escribir %1. Comprueba que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>The indexing was cancelled. The next look-up starts it again.</source>
        <translation>Se canceló la indexación. La próxima consulta la reiniciará.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a proxy&apos;s address. In Settings, write it like http://127.0.0.1:5000.</source>
        <translation>&quot;%1&quot; no es una dirección de proxy. En Ajustes, escríbela como http://127.0.0.1:5000.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>No respondió a tiempo.</translation>
    </message>
    <message>
        <source>It has no knowledge base.</source>
        <translation>No tiene base de conocimiento.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Respondió con el estado HTTP %1.</translation>
    </message>
    <message>
        <source>The proxy at %1 cannot be searched. %2 Check the proxy, or clear its address in Settings to search on this computer.</source>
        <translation>No se puede buscar en el proxy de %1. %2 Revisa el proxy o borra su dirección en Ajustes para buscar en este equipo.</translation>
    </message>
    <message>
        <source>This script is unchecked. %1</source>
        <translation>Este script no se ha comprobado. %1</translation>
    </message>
    <message>
        <source>The server lists more than %L1 %2. Switch some off in its settings.</source>
        <translation>El servidor enumera más de %L1 %2. Desactiva una parte en sus ajustes.</translation>
    </message>
    <message>
        <source>The server refused %1: %2</source>
        <translation>El servidor rechazó %1: %2</translation>
    </message>
    <message>
        <source>The server still asks for input after %1 rounds, so %2 was given up.</source>
        <translation>El servidor sigue pidiendo datos tras %1 rondas, así que se abandonó %2.</translation>
    </message>
    <message>
        <source>The server needs %1 to go on. %2</source>
        <translation>El servidor necesita %1 para continuar. %2</translation>
    </message>
    <message>
        <source>The server speaks MCP revision &quot;%1&quot;. Callsheet speaks %2, %3.</source>
        <translation>El servidor usa la revisión &quot;%1&quot; de MCP. Callsheet usa %2, %3.</translation>
    </message>
    <message>
        <source>The server refused initialize: %1</source>
        <translation>El servidor rechazó initialize: %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8. Save the file as UTF-8.</source>
        <translation>La línea %1 no es UTF-8. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>%1. Write each \ of a path as \\ or /.</source>
        <translation>%1. Escribe cada \ de una ruta como \\ o /.</translation>
    </message>
    <message>
        <source>%1. Correct the JSON there.</source>
        <translation>%1. Corrige el JSON en ese punto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotes.</source>
        <translation>&quot;%1&quot; debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a path with single backslashes. Write each \ as \\ or /.</source>
        <translation>&quot;%1&quot; es una ruta con barras invertidas simples. Escribe cada \ como \\ o /.</translation>
    </message>
    <message>
        <source>&quot;args&quot; must be a list, like [&quot;-y&quot;, &quot;some-server&quot;].</source>
        <translation>&quot;args&quot; debe ser una lista, como [&quot;-y&quot;, &quot;some-server&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, like {&quot;NAME&quot;: &quot;value&quot;}.</source>
        <translation>&quot;%1&quot; debe ser un objeto, como {&quot;NOMBRE&quot;: &quot;valor&quot;}.</translation>
    </message>
    <message>
        <source>%1 uses WebSocket. Callsheet supports only HTTP and commands.</source>
        <translation>%1 usa WebSocket. Callsheet solo admite HTTP y comandos.</translation>
    </message>
    <message>
        <source>%1 signs in with OAuth, which Callsheet does not support. If it also takes a token, put that in &quot;headers&quot; and remove &quot;oauth&quot;.</source>
        <translation>%1 inicia sesión con OAuth, que Callsheet no admite. Si también acepta un token, ponlo en &quot;headers&quot; y quita &quot;oauth&quot;.</translation>
    </message>
    <message>
        <source>It names no servers. They go in an object called &quot;mcpServers&quot; or &quot;servers&quot;, each under its name.</source>
        <translation>No contiene servidores. Van en un objeto llamado &quot;mcpServers&quot; o &quot;servers&quot;, cada uno bajo su nombre.</translation>
    </message>
    <message>
        <source>In the server &quot;%1&quot;: %2</source>
        <translation>En el servidor &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>%1 is used without its &quot;%2&quot;, which Callsheet does not read.</source>
        <translation>%1 se usa sin su &quot;%2&quot;, que Callsheet no lee.</translation>
    </message>
    <message>
        <source>It must be an object with a url or a command.</source>
        <translation>Debe ser un objeto con &quot;url&quot; o &quot;command&quot;.</translation>
    </message>
    <message>
        <source>the stream ended before the answer</source>
        <translation>el flujo terminó antes de la respuesta</translation>
    </message>
    <message>
        <source>%1 refused the token in its headers. Check the token. If the server takes only OAuth sign-in, Callsheet does not support that.</source>
        <translation>%1 rechazó el token de sus encabezados. Revisa el token. Si el servidor solo acepta iniciar sesión con OAuth, Callsheet no lo admite.</translation>
    </message>
    <message>
        <source>%1 wants you to sign in. Callsheet does not support OAuth; if the server also takes a token, give it one in an Authorization header.</source>
        <translation>%1 pide que inicies sesión. Callsheet no admite OAuth; si el servidor también acepta un token, dáselo en un encabezado Authorization.</translation>
    </message>
    <message>
        <source>The server at %1 has restarted.</source>
        <translation>El servidor en %1 se reinició.</translation>
    </message>
    <message>
        <source>Something listens at %1, but no MCP server. Check the path.</source>
        <translation>Algo escucha en %1, pero no es un servidor MCP. Revisa la ruta.</translation>
    </message>
    <message>
        <source>Something listens at %1, but no MCP server. Check the path, or run ModelContextProtocol.StartServer in the editor&apos;s console.</source>
        <translation>Algo escucha en %1, pero no es un servidor MCP. Revisa la ruta o ejecuta ModelContextProtocol.StartServer en la consola del editor.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2, not MCP. Check the server&apos;s address. %3</source>
        <translation>%1 respondió HTTP %2, no MCP. Revisa la dirección del servidor. %3</translation>
    </message>
    <message>
        <source>Nothing answers at %1 (%2). Start the server, or check its address.</source>
        <translation>Nada responde en %1 (%2). Inicia el servidor o revisa su dirección.</translation>
    </message>
    <message>
        <source>Nothing answers at %1 (%2). Open the project in Unreal and start its MCP server.</source>
        <translation>Nada responde en %1 (%2). Abre el proyecto en Unreal e inicia su servidor MCP.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>The answer from %1 cannot be used: %2.</source>
        <translation>No se puede usar la respuesta de %1: %2.</translation>
    </message>
    <message>
        <source>it is not the MCP answer to this request</source>
        <translation>no es la respuesta MCP a esta solicitud</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a server address. Write it like http://127.0.0.1:8000/mcp.</source>
        <translation>&quot;%1&quot; no es una dirección de servidor. Escríbela como http://127.0.0.1:8000/mcp.</translation>
    </message>
    <message>
        <source>%1 is not a valid and unique header name</source>
        <translation>%1 no es un nombre de encabezado válido y único</translation>
    </message>
    <message>
        <source>the header %1 is not for a string, an integer or a boolean</source>
        <translation>el encabezado %1 no corresponde a una cadena, un entero ni un booleano</translation>
    </message>
    <message>
        <source>it asks for a header under %1</source>
        <translation>pide un encabezado dentro de %1</translation>
    </message>
    <message>
        <source>The tool %1 is left out: %2.</source>
        <translation>Se omite la herramienta %1: %2.</translation>
    </message>
    <message>
        <source>${%1} is never passed on to a server. Give it a key of its own.</source>
        <translation>${%1} nunca se pasa a un servidor. Dale su propia clave.</translation>
    </message>
    <message>
        <source>only VS Code can fill in ${%1}. Put the value in its place.</source>
        <translation>solo VS Code puede completar ${%1}. Pon el valor en su lugar.</translation>
    </message>
    <message>
        <source>the variable %1 is not set. Set it, or put the value in its place.</source>
        <translation>la variable %1 no está definida. Defínela o pon el valor en su lugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a header&apos;s name. Write it like Authorization.</source>
        <translation>&quot;%1&quot; no es un nombre de encabezado. Escríbelo como Authorization.</translation>
    </message>
    <message>
        <source>The header %1 holds a line break or a character that is not ASCII. Paste its value again.</source>
        <translation>El encabezado %1 contiene un salto de línea o un carácter que no es ASCII. Pega su valor de nuevo.</translation>
    </message>
    <message>
        <source>The server needs a name.</source>
        <translation>El servidor necesita un nombre.</translation>
    </message>
    <message>
        <source>A server cannot be named &quot;%1&quot;. Choose another name.</source>
        <translation>Un servidor no puede llamarse &quot;%1&quot;. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The server needs a url or a command.</source>
        <translation>El servidor necesita una url o un comando.</translation>
    </message>
    <message>
        <source>The server has both a url and a command. Keep one.</source>
        <translation>El servidor tiene una url y un comando. Deja solo uno.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>No se puede usar %1: %2</translation>
    </message>
    <message>
        <source>%1 uses MCP&apos;s old SSE transport, which Callsheet does not support. Use the server&apos;s Streamable HTTP address, which often ends in /mcp, or run it as a command.</source>
        <translation>%1 usa el antiguo transporte SSE de MCP, que Callsheet no admite. Usa la dirección Streamable HTTP del servidor, que suele terminar en /mcp, o ejecútalo como comando.</translation>
    </message>
    <message>
        <source>%1 cannot start: its folder %2 does not exist. Correct its cwd.</source>
        <translation>%1 no puede iniciarse: su carpeta %2 no existe. Corrige su cwd.</translation>
    </message>
    <message>
        <source>%1 cannot start: there is no program &quot;%2&quot;. Install it, or give its full path.</source>
        <translation>%1 no puede iniciarse: no existe el programa &quot;%2&quot;. Instálalo o indica su ruta completa.</translation>
    </message>
    <message>
        <source>%1 cannot start: %2. Check its command.</source>
        <translation>%1 no puede iniciarse: %2. Revisa su comando.</translation>
    </message>
    <message>
        <source>%1 sent a message larger than %2 MB, and was stopped. Ask it for less at once.</source>
        <translation>%1 envió un mensaje de más de %2 MB y fue detenido. Pídele menos a la vez.</translation>
    </message>
    <message>
        <source>%1 crashed or was killed.</source>
        <translation>%1 falló o se forzó su cierre.</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 terminó con el código %2.</translation>
    </message>
    <message>
        <source>Check that its command starts an MCP server on stdio.</source>
        <translation>Comprueba que su comando inicie un servidor MCP por stdio.</translation>
    </message>
    <message>
        <source>Its log ends: %1</source>
        <translation>Su registro termina así: %1</translation>
    </message>
    <message>
        <source>The answer cannot be used: %1.</source>
        <translation>No se puede usar la respuesta: %1.</translation>
    </message>
    <message>
        <source>The server has not been started.</source>
        <translation>El servidor no se ha iniciado.</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>The connection closed before the answer was complete</source>
        <translation>La conexión se cerró antes de completarse la respuesta</translation>
    </message>
    <message>
        <source>## You, %1</source>
        <translation>## Tú, %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>There is no conversation %1; it may have been deleted. Choose one from the history.</source>
        <translation>No existe la conversación %1; puede que se haya eliminado. Elige una del historial.</translation>
    </message>
    <message>
        <source>Another Callsheet is running a turn in this conversation. Wait for it, or start a new conversation.</source>
        <translation>Otro Callsheet tiene un turno en curso en esta conversación. Espera a que termine o inicia una conversación nueva.</translation>
    </message>
    <message>
        <source>Cannot write in %1. Check that the disk has room and the folder is yours.</source>
        <translation>No se puede escribir en %1. Comprueba que haya espacio en el disco y que la carpeta sea tuya.</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>No se puede usar el llavero del sistema (%1).</translation>
    </message>
    <message>
        <source>The system keychain does not answer.</source>
        <translation>El llavero del sistema no responde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tool&apos;s timeout. Write it like RunTests=600, with 1 to %2 seconds.</source>
        <translation>&quot;%1&quot; no es un tiempo límite de herramienta. Escríbelo como RunTests=600, con 1 a %2 segundos.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1 is not offered to the model: %2.</source>
        <translation>%1 no se ofrece al modelo: %2.</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <translation>tiene más de %1 millones de píxeles</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>la imagen está dañada</translation>
    </message>
    <message>
        <source>%1 takes the connection but does not answer. The editor may still be starting, or waiting on a dialog.</source>
        <translation>%1 acepta la conexión, pero no responde. Puede que el editor aún se esté iniciando o tenga un diálogo abierto.</translation>
    </message>
    <message>
        <source>%1 does not answer. A dialog may be open in the editor.</source>
        <translation>%1 no responde. Puede haber un diálogo abierto en el editor.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 no responde.</translation>
    </message>
    <message>
        <source>%1 is not connected. %2</source>
        <translation>%1 no está conectado. %2</translation>
    </message>
    <message>
        <source>%1 lists a tool without a name.</source>
        <translation>%1 enumera una herramienta sin nombre.</translation>
    </message>
    <message>
        <source>No project is chosen. Name its .uproject file in Settings, or with --project.</source>
        <translation>No hay un proyecto elegido. Indica su archivo .uproject en Ajustes o con --project.</translation>
    </message>
    <message>
        <source>%1 does not exist. Name the project&apos;s .uproject file, or its folder.</source>
        <translation>%1 no existe. Indica el archivo .uproject del proyecto o su carpeta.</translation>
    </message>
    <message>
        <source>%1 holds several projects. Name the .uproject file that you mean.</source>
        <translation>%1 contiene varios proyectos. Indica el archivo .uproject que quieres.</translation>
    </message>
    <message>
        <source>%1 is not an Unreal project. Name a .uproject file, or its folder.</source>
        <translation>%1 no es un proyecto de Unreal. Indica un archivo .uproject o su carpeta.</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>no es un objeto JSON</translation>
    </message>
    <message>
        <source>its &quot;Plugins&quot; is not a list</source>
        <translation>su &quot;Plugins&quot; no es una lista</translation>
    </message>
    <message>
        <source>%1 is not readable as text. Save it as UTF-8, then try again.</source>
        <translation>%1 no se puede leer como texto. Guárdalo como UTF-8 y reintenta.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a project: %2. Correct it or restore it, then try again.</source>
        <translation>%1 no se puede leer como proyecto: %2. Corrígelo o restáuralo y reintenta.</translation>
    </message>
    <message>
        <source>Cannot write the backup %1: %2.</source>
        <translation>No se puede escribir la copia de seguridad %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1. Check that its folder can be written to, then set up again; that finishes what is left.</source>
        <translation>No se puede escribir %1. Comprueba que se pueda escribir en su carpeta y vuelve a configurar; así se completa lo que falta.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modificar %1</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>%1 is set up already. Nothing needs to change.</source>
        <translation>%1 ya está configurado. No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Enable the plugin %1:</source>
        <translation>Activar el plugin %1:</translation>
    </message>
    <message>
        <source>In [%1]:</source>
        <translation>En [%1]:</translation>
    </message>
    <message>
        <source>The editor seems to be running. Close it first: it writes its settings when it closes, and would undo these changes.</source>
        <translation>El editor parece estar abierto. Ciérralo primero: al cerrarse escribe sus ajustes y desharía estos cambios.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so nothing was written. Set up again.</source>
        <translation>%1 cambió desde que se leyó, así que no se escribió nada. Vuelve a configurar.</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was written. Check it out of version control or make it writable, then set up again.</source>
        <translation>%1 es de solo lectura, así que no se escribió nada. Haz check out en el control de versiones o permite su escritura, y vuelve a configurar.</translation>
    </message>
    <message>
        <source>%1 offers more than %L2 tools. Switch some toolsets off in the editor.</source>
        <translation>%1 ofrece más de %L2 herramientas. Desactiva algunos toolsets en el editor.</translation>
    </message>
    <message>
        <source>The toolset %1 is left out: %2</source>
        <translation>Se omite el toolset %1: %2</translation>
    </message>
    <message>
        <source>The editor cannot list its toolsets: %1</source>
        <translation>El editor no puede enumerar sus toolsets: %1</translation>
    </message>
    <message>
        <source>The editor has restarted or been disconnected since this turn began.</source>
        <translation>El editor se reinició o se desconectó desde que empezó este turno.</translation>
    </message>
    <message>
        <source>Steps to undo in the editor: %1. The editor&apos;s Redo brings them back.</source>
        <translation>Pasos que se desharán en el editor: %1. Puedes recuperarlos con Redo en el editor.</translation>
    </message>
    <message>
        <source>Files that were saved or deleted stay so, as do edits that the editor cannot undo.</source>
        <translation>Los archivos guardados o eliminados quedan así, igual que los cambios que el editor no puede deshacer.</translation>
    </message>
    <message>
        <source>These calls may have changed files: %1.</source>
        <translation>Estas llamadas pueden haber cambiado archivos: %1.</translation>
    </message>
    <message>
        <source>The editor&apos;s undo history was changed outside this turn&apos;s calls, so undoing could revert your own work.</source>
        <translation>El historial de deshacer del editor cambió fuera de las llamadas de este turno, así que deshacer podría revertir tu propio trabajo.</translation>
    </message>
    <message>
        <source>Undoing needs Callsheet&apos;s plugin. Set up the project, then restart the editor.</source>
        <translation>Para deshacer se necesita el plugin de Callsheet. Configura el proyecto y reinicia el editor.</translation>
    </message>
    <message>
        <source>This turn put nothing on the editor&apos;s undo history.</source>
        <translation>Este turno no añadió nada al historial de deshacer del editor.</translation>
    </message>
    <message>
        <source>Use Edit &gt; Undo History in the editor instead.</source>
        <translation>En su lugar, usa Edit &gt; Undo History en el editor.</translation>
    </message>
    <message>
        <source>The turn has changed since you were asked, so nothing was undone. Ask again.</source>
        <translation>El turno cambió desde que se te preguntó, así que no se deshizo nada. Vuelve a pedirlo.</translation>
    </message>
    <message>
        <source>This turn has been undone already, or the attempt was made.</source>
        <translation>Este turno ya se deshizo, o ya se intentó.</translation>
    </message>
    <message>
        <source>The turn was undone in the editor. Steps: %1.</source>
        <translation>El turno se deshizo en el editor. Pasos: %1.</translation>
    </message>
    <message>
        <source>The editor did not finish undoing. See Edit &gt; Undo History there.</source>
        <translation>El editor no terminó de deshacer. Consulta allí Edit &gt; Undo History.</translation>
    </message>
    <message>
        <source>Close the editor, choose &quot;Set up project&quot; (or run callsheet-cli setup --project PATH), then open the project again.</source>
        <translation>Cierra el editor, elige &quot;Configurar proyecto&quot; (o ejecuta callsheet-cli setup --project RUTA) y vuelve a abrir el proyecto.</translation>
    </message>
    <message>
        <source>This needs the server.</source>
        <translation>Esto requiere el servidor.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>There is no API key.</source>
        <translation>No hay clave de API.</translation>
    </message>
    <message>
        <source>With this computer online, make a key at https://aistudio.google.com/apikey, then enter it in Callsheet&apos;s window or set GEMINI_API_KEY.</source>
        <translation>Con este equipo conectado a internet, crea una clave en https://aistudio.google.com/apikey e ingrésala en la ventana de Callsheet o define GEMINI_API_KEY.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>This needs a working key.</source>
        <translation>Esto requiere una clave que funcione.</translation>
    </message>
    <message>
        <source>This key&apos;s models do not include %1.</source>
        <translation>Los modelos de esta clave no incluyen %1.</translation>
    </message>
    <message>
        <source>Choose another in the window, or with --model; callsheet-cli models lists them.</source>
        <translation>Elige otro en la ventana o con --model; callsheet-cli models los enumera.</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 aún no ha respondido.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>No server is connected.</source>
        <translation>No hay ningún servidor conectado.</translation>
    </message>
    <message>
        <source>Tools: %1.</source>
        <translation>Herramientas: %1.</translation>
    </message>
    <message>
        <source>The editor&apos;s standard toolsets are missing.</source>
        <translation>Faltan los toolsets estándar del editor.</translation>
    </message>
    <message>
        <source>If the editor has just started, wait a minute. Otherwise it lacks the AllToolsets plugin.</source>
        <translation>Si el editor acaba de iniciarse, espera un minuto. Si no, le falta el plugin AllToolsets.</translation>
    </message>
    <message>
        <source>Enter ModelContextProtocol.RefreshTools in the editor&apos;s console, then connect again.</source>
        <translation>Escribe ModelContextProtocol.RefreshTools en la consola del editor y vuelve a conectar.</translation>
    </message>
    <message>
        <source>The editor has no tool that runs Python, and turns cannot be undone.</source>
        <translation>El editor no tiene una herramienta que ejecute Python, y los turnos no se pueden deshacer.</translation>
    </message>
    <message>
        <source>Python stub</source>
        <translation>Stub de Python</translation>
    </message>
    <message>
        <source>None was found, so scripts run unchecked.</source>
        <translation>No se encontró ninguno, así que los scripts se ejecutan sin comprobar.</translation>
    </message>
    <message>
        <source>Name the project in Settings or with --project. The editor writes the stub at each start once the project is set up.</source>
        <translation>Indica el proyecto en Ajustes o con --project. Una vez configurado el proyecto, el editor escribe el stub en cada inicio.</translation>
    </message>
    <message>
        <source>This needs the standard toolsets.</source>
        <translation>Esto requiere los toolsets estándar.</translation>
    </message>
    <message>
        <source>The editor does not answer calls.</source>
        <translation>El editor no responde a las llamadas.</translation>
    </message>
    <message>
        <source>Close any dialog that is open in the editor.</source>
        <translation>Cierra cualquier diálogo abierto en el editor.</translation>
    </message>
    <message>
        <source>A call takes %1 ms.</source>
        <translation>Una llamada tarda %1 ms.</translation>
    </message>
    <message>
        <source>In the editor, open Edit &gt; Editor Preferences &gt; Performance and turn off &quot;Use Less CPU when in Background&quot;.</source>
        <translation>En el editor, abre Edit &gt; Editor Preferences &gt; Performance y desactiva &quot;Use Less CPU when in Background&quot;.</translation>
    </message>
    <message>
        <source>Toolsets</source>
        <translation>Toolsets</translation>
    </message>
    <message>
        <source>Python tool</source>
        <translation>Herramienta de Python</translation>
    </message>
    <message>
        <source>Editor throttling</source>
        <translation>Ralentización del editor</translation>
    </message>
    <message>
        <source>%1 was imported, and does not start until you have confirmed it among the servers in Callsheet&apos;s window.</source>
        <translation>%1 se importó y no se iniciará hasta que lo confirmes en la lista de servidores de la ventana de Callsheet.</translation>
    </message>
    <message>
        <source>read</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>write</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>riesgosa</translation>
    </message>
    <message>
        <source>Ask before any change</source>
        <translation>Preguntar ante cambios</translation>
    </message>
    <message>
        <source>Never ask</source>
        <translation>No preguntar nunca</translation>
    </message>
    <message>
        <source>Toolset %1 of %2</source>
        <translation>Toolset %1 de %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>No editor found</source>
        <translation>Editor no encontrado</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>No responde</translation>
    </message>
    <message>
        <source>1 tool</source>
        <translation>1 herramienta</translation>
    </message>
    <message>
        <source>%1 tools</source>
        <translation>%1 herramientas</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en curso</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>denegada</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>no ejecutada</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>resultado desconocido</translation>
    </message>
    <message>
        <source>Thoughts</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The conversation is long, so older large results and pictures are no longer sent to the model. The history stays whole.</source>
        <translation>La conversación es larga, así que las imágenes y los resultados grandes más antiguos ya no se envían al modelo. El historial sigue completo.</translation>
    </message>
    <message>
        <source>The conversation is long, so the model now sees its older turns as a summary. The history stays whole.</source>
        <translation>La conversación es larga, así que el modelo ahora ve los turnos antiguos como un resumen. El historial sigue completo.</translation>
    </message>
    <message>
        <source>No answer came, so this may or may not have run. Look in the editor before repeating it.</source>
        <translation>No hubo respuesta, así que no se sabe si esto se ejecutó. Compruébalo en el editor antes de repetirlo.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>The rest is too long to show. Copy or export has all of it.</source>
        <translation>El resto es demasiado largo para mostrarlo. Copia o exporta para verlo todo.</translation>
    </message>
    <message>
        <source>What should happen in the editor?</source>
        <translation>¿Qué debe pasar en el editor?</translation>
    </message>
    <message>
        <source>Still needed to start</source>
        <translation>Lo que falta para empezar</translation>
    </message>
    <message>
        <source>Set up project…</source>
        <translation>Configurar proyecto…</translation>
    </message>
    <message>
        <source>Check the set-up…</source>
        <translation>Revisar configuración…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This model needs none.</source>
        <translation>Este modelo no la necesita.</translation>
    </message>
    <message>
        <source>%1 is not there yet, so scripts run unchecked.</source>
        <translation>%1 todavía no existe, así que los scripts se ejecutan sin comprobar.</translation>
    </message>
    <message>
        <source>Open the project in the editor, which writes it at each start. If it does not, the project still needs setting up.</source>
        <translation>Abre el proyecto en el editor, que lo escribe en cada inicio. Si no lo hace, falta configurar el proyecto.</translation>
    </message>
    <message>
        <source>The model wrote an answer that cannot be read. Try again, or choose another model.</source>
        <translation>El modelo escribió una respuesta que no se puede leer. Inténtalo de nuevo o elige otro modelo.</translation>
    </message>
    <message>
        <source>The model wrote a tool call as text, which is never run. Try again, or choose another model.</source>
        <translation>El modelo escribió una llamada como texto, y eso nunca se ejecuta. Inténtalo de nuevo o elige otro modelo.</translation>
    </message>
    <message>
        <source>This key is spending too fast, and Gemini said: %1</source>
        <translation>Esta clave gasta demasiado deprisa, y Gemini dijo: %1</translation>
    </message>
    <message>
        <source>This key has reached its spending cap. Gemini said: %1</source>
        <translation>Esta clave ha llegado a su tope de gasto. Gemini dijo: %1</translation>
    </message>
    <message>
        <source>its schema is too large once its references are written out</source>
        <translation>su esquema es demasiado grande una vez desarrolladas sus referencias</translation>
    </message>
    <message>
        <source>its schema&apos;s dialect, %1, is not supported</source>
        <translation>el dialecto de su esquema, %1, no se admite</translation>
    </message>
    <message>
        <source>The Python API source yields next to nothing (files: %1, classes: %2, members: %3), so look-ups and checks miss most names. In Settings, choose the editor&apos;s unreal.py or a whole folder of class pages.</source>
        <translation>La fuente de la API de Python no da casi nada (archivos: %1, clases: %2, miembros: %3), así que las consultas y comprobaciones no encuentran la mayoría de los nombres. En Ajustes, elige el unreal.py del editor o una carpeta completa de páginas de clases.</translation>
    </message>
    <message>
        <source>its list of %1 repeats a page or breaks off, so some may be missing</source>
        <translation>su lista de %1 repite una página o se interrumpe, así que pueden faltar elementos</translation>
    </message>
    <message>
        <source>The server&apos;s answer holds neither a result nor an error.</source>
        <translation>La respuesta del servidor no contiene ni un resultado ni un error.</translation>
    </message>
    <message>
        <source>The server&apos;s answer has the resultType %1, which Callsheet does not know.</source>
        <translation>La respuesta del servidor tiene el resultType %1, que Callsheet no conoce.</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2: %3</source>
        <translation>%1 respondió HTTP %2: %3</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Callsheet follows no redirect to another host, port or scheme; if you trust that address, use it instead.</source>
        <translation>%1 redirige a %2. Callsheet no sigue redirecciones a otro host, puerto o esquema; si confías en esa dirección, úsala directamente.</translation>
    </message>
    <message>
        <source>%1 redirects again and again. Check the server&apos;s address.</source>
        <translation>%1 redirige una y otra vez. Comprueba la dirección del servidor.</translation>
    </message>
    <message>
        <source>The server&apos;s details: %1</source>
        <translation>Detalles del servidor: %1</translation>
    </message>
    <message>
        <source>%1 writes faster than it can be read, and was stopped.</source>
        <translation>%1 escribe más deprisa de lo que se puede leer, y se ha detenido.</translation>
    </message>
    <message>
        <source>%1 does not read what it is sent, and was stopped.</source>
        <translation>%1 no lee lo que se le envía, y se ha detenido.</translation>
    </message>
    <message>
        <source>The server gave a result without saying to which request.</source>
        <translation>El servidor dio un resultado sin decir de qué solicitud.</translation>
    </message>
    <message>
        <source>The server reported an error: %1</source>
        <translation>El servidor informó de un error: %1</translation>
    </message>
    <message>
        <source>Line %1: a key has more than 32 parts. Correct the TOML there.</source>
        <translation>Línea %1: una clave tiene más de 32 partes. Corrige el TOML en ese punto.</translation>
    </message>
    <message>
        <source>Line %1: %2. Correct the TOML there.</source>
        <translation>Línea %1: %2. Corrige el TOML en ese punto.</translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, from which no certificate can be read. Correct it.</source>
        <translation>SSL_CERT_FILE indica %1, de donde no se puede leer ningún certificado. Corrígelo.</translation>
    </message>
    <message>
        <source>If your network inspects HTTPS, set SSL_CERT_FILE to the file of its root certificate. Otherwise check this computer&apos;s date.</source>
        <translation>Si tu red inspecciona HTTPS, pon en SSL_CERT_FILE el archivo de su certificado raíz. Si no, comprueba la fecha de este equipo.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted (%2), so nothing was sent. %3</source>
        <translation>El certificado de %1 no es de confianza (%2), así que no se envió nada. %3</translation>
    </message>
    <message>
        <source>%1, through the proxy %2</source>
        <translation>%1, a través del proxy %2</translation>
    </message>
    <message>
        <source>%1 does not name an HTTP or SOCKS5 proxy. Write it like http://proxy.example:8080.</source>
        <translation>%1 no indica un proxy HTTP o SOCKS5. Escríbelo como http://proxy.example:8080.</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>no es texto UTF-8</translation>
    </message>
    <message>
        <source>it holds no setting</source>
        <translation>no contiene ningún ajuste</translation>
    </message>
    <message>
        <source>line %1 is not a setting</source>
        <translation>la línea %1 no es un ajuste</translation>
    </message>
    <message>
        <source>line %1 should be the only allow=read, allow=write or allow=all, under [General]</source>
        <translation>la línea %1 debería ser la única allow=read, allow=write o allow=all, bajo [General]</translation>
    </message>
    <message>
        <source>it cannot be opened</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>Settings cannot be saved to %1. Check that the disk has room.</source>
        <translation>No se pueden guardar los ajustes en %1. Comprueba que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, WebP, GIF, BMP or TGA picture</source>
        <translation>no es una imagen PNG, JPEG, WebP, GIF, BMP o TGA</translation>
    </message>
    <message>
        <source>%1 does not answer after %2 s. If it needs longer to start, give its entry a &quot;timeout&quot; in seconds. Its log may say more.</source>
        <translation>%1 no responde después de %2 s. Si necesita más tiempo para arrancar, pon en su entrada un &quot;timeout&quot; en segundos. Su registro puede decir más.</translation>
    </message>
    <message>
        <source>whether %1 exists already</source>
        <translation>si %1 ya existe</translation>
    </message>
    <message>
        <source>%1 exists already, and the import replaces it.</source>
        <translation>%1 ya existe, y la importación lo reemplaza.</translation>
    </message>
    <message>
        <source>Materials and textures in %1 are overwritten by imported ones of the same name. An empty folder avoids that.</source>
        <translation>Los materiales y texturas de %1 se sobrescriben con los importados del mismo nombre. Una carpeta vacía lo evita.</translation>
    </message>
    <message>
        <source>whether the level has a name yet</source>
        <translation>si el nivel ya tiene nombre</translation>
    </message>
    <message>
        <source>Callsheet could not check %1. %2</source>
        <translation>Callsheet no pudo comprobar %1. %2</translation>
    </message>
    <message>
        <source>Unknown project</source>
        <translation>Proyecto desconocido</translation>
    </message>
    <message>
        <source>%1, unknown Unreal version</source>
        <translation>%1, versión de Unreal desconocida</translation>
    </message>
    <message>
        <source>%1, Unreal %2</source>
        <translation>%1, Unreal %2</translation>
    </message>
    <message>
        <source>The editor has %1 open, but the project chosen in Callsheet is %2. Changes go to the open one, while Python look-ups and set-up use the chosen one.</source>
        <translation>El editor tiene abierto %1, pero el proyecto elegido en Callsheet es %2. Los cambios van al abierto, mientras que las consultas de Python y la preparación usan el elegido.</translation>
    </message>
    <message>
        <source>The editor is Unreal %1, but the project is for %2.</source>
        <translation>El editor es Unreal %1, pero el proyecto es para %2.</translation>
    </message>
    <message>
        <source>The editor lacks the tool that would tell.</source>
        <translation>Al editor le falta la herramienta que lo indicaría.</translation>
    </message>
    <message>
        <source>that the Blueprint has a parent class, without which this crashes the editor</source>
        <translation>que el Blueprint tenga una clase padre, sin la cual esto cierra el editor de golpe</translation>
    </message>
    <message>
        <source>whether this replaces a wire</source>
        <translation>si esto reemplaza una conexión</translation>
    </message>
    <message>
        <source>This cuts the pin&apos;s wire to %1, which then no longer runs after it.</source>
        <translation>Esto corta la conexión del pin con %1, que dejará de ejecutarse a continuación.</translation>
    </message>
    <message>
        <source>that nothing uses this function, in which case this crashes the editor</source>
        <translation>que nada use esta función, pues en tal caso esto cierra el editor de golpe</translation>
    </message>
    <message>
        <source>what uses this function</source>
        <translation>qué usa esta función</translation>
    </message>
    <message>
        <source>Deleting an input or output of this function unwires it in %1.</source>
        <translation>Borrar una entrada o salida de esta función la desconecta en %1.</translation>
    </message>
    <message>
        <source>Lets the plugin start the MCP server</source>
        <translation>Permite que el plugin inicie el servidor MCP</translation>
    </message>
    <message>
        <source>In [%1], since it makes packaging fail:</source>
        <translation>En [%1], porque hace fallar el empaquetado:</translation>
    </message>
    <message>
        <source>that no blend space sample is removed, which crashes the editor</source>
        <translation>que no se quite ninguna muestra de un blend space, lo que cierra el editor de golpe</translation>
    </message>
    <message>
        <source>whether this is an input mapping context</source>
        <translation>si esto es un contexto de asignación de entradas</translation>
    </message>
    <message>
        <source>So many per-instance values can freeze the editor for minutes.</source>
        <translation>Tantos valores por instancia pueden bloquear el editor durante minutos.</translation>
    </message>
    <message>
        <source>%1 is open in its own editor. If this script fails, Unreal undoes it, and that can crash with a material open. Close it first.</source>
        <translation>%1 está abierto en su propio editor. Si este script falla, Unreal lo deshace, y eso puede cerrar el editor de golpe con un material abierto. Ciérralo antes.</translation>
    </message>
    <message>
        <source>%1 cannot be attached: %2.</source>
        <translation>No se puede adjuntar %1: %2.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>Pictures, PDFs and text files can be attached.</source>
        <translation>Se pueden adjuntar imágenes, PDF y archivos de texto.</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>supera los %L1 caracteres</translation>
    </message>
    <message>
        <source>Some characters of %1 cannot be read. Save it as UTF-8 and attach it again.</source>
        <translation>Algunos caracteres de %1 no se pueden leer. Guárdalo como UTF-8 y vuelve a adjuntarlo.</translation>
    </message>
    <message>
        <source>A message takes at most %1 attachments. Send the rest with the next.</source>
        <translation>Un mensaje admite hasta %1 adjuntos. Envía el resto con el siguiente.</translation>
    </message>
    <message>
        <source>A message takes at most %1 MB of PDFs. Attach only the pages that matter.</source>
        <translation>Un mensaje admite como máximo %1 MB de PDF. Adjunta solo las páginas que importan.</translation>
    </message>
    <message>
        <source>Open the project in the editor, and check the address. If it is open, enter ModelContextProtocol.StartServer in its console. After a crash, first close the crash reporter and answer the editor&apos;s Restore Packages dialog. The project may also need setting up.</source>
        <translation>Abre el proyecto en el editor y comprueba la dirección. Si está abierto, escribe ModelContextProtocol.StartServer en su consola. Tras un cierre inesperado, cierra primero el informe de errores y responde al diálogo Restore Packages del editor. Puede que además haya que preparar el proyecto.</translation>
    </message>
    <message>
        <source>This needs an editor that answers.</source>
        <translation>Para esto hace falta un editor que responda.</translation>
    </message>
    <message>
        <source>Open the chosen project in the editor, or choose the open one in Settings or with --project.</source>
        <translation>Abre el proyecto elegido en el editor, o elige el abierto en Ajustes o con --project.</translation>
    </message>
    <message>
        <source>The editor&apos;s log does not say which project is open.</source>
        <translation>El registro del editor no dice qué proyecto está abierto.</translation>
    </message>
    <message>
        <source>Check the editor&apos;s title bar before you allow a change.</source>
        <translation>Mira la barra de título del editor antes de permitir un cambio.</translation>
    </message>
    <message>
        <source>Packaging</source>
        <translation>Empaquetado</translation>
    </message>
    <message>
        <source>This needs the project, in Settings or with --project.</source>
        <translation>Para esto hace falta el proyecto, en Ajustes o con --project.</translation>
    </message>
    <message>
        <source>A cook starts no MCP server.</source>
        <translation>Al cocinar no se inicia ningún servidor MCP.</translation>
    </message>
    <message>
        <source>%1 makes every cook start the MCP server, so packaging fails while the editor is open.</source>
        <translation>%1 hace que cada cocinado inicie el servidor MCP, así que el empaquetado falla mientras el editor está abierto.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Windows cannot pass a line break, or more than %1 characters, to the batch file %2. Name the program that it runs instead, or pass the text in a file.</source>
        <translation>Windows no puede pasar un salto de línea, ni más de %1 caracteres, al archivo por lotes %2. Indica el programa que este ejecuta, o pasa el texto en un archivo.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>not applied</source>
        <translation>sin aplicar</translation>
    </message>
    <message>
        <source>reverted</source>
        <translation>revertido</translation>
    </message>
    <message>
        <source>cannot be reverted from here</source>
        <translation>no se puede revertir desde aquí</translation>
    </message>
    <message>
        <source>added %1 %2</source>
        <translation>añadido %1 %2</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>eliminado %1</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 cambió</translation>
    </message>
    <message>
        <source>%1 is still %2</source>
        <translation>%1 sigue en %2</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 cambio</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 cambios</translation>
    </message>
    <message>
        <source>%1 reverted</source>
        <translation>revertidos: %1</translation>
    </message>
    <message>
        <source>%1 not applied</source>
        <translation>sin aplicar: %1</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>inciertos: %1</translation>
    </message>
    <message>
        <source>%1; not saved yet</source>
        <translation>%1; aún sin guardar</translation>
    </message>
    <message>
        <source>%1 more kinds of change are not shown.</source>
        <translation>No se muestran otros %1 tipos de cambio.</translation>
    </message>
    <message>
        <source>an entry is damaged</source>
        <translation>una entrada está dañada</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 cannot start: %2</source>
        <translation>%1 no puede iniciarse: %2</translation>
    </message>
    <message>
        <source>## By hand, %1</source>
        <translation>## A mano, %1</translation>
    </message>
    <message>
        <source>Conversation %1 cannot be opened, and is left as it is: %2. Restore the data folder from a backup, or start a new conversation.</source>
        <translation>No se puede abrir la conversación %1, y se deja como está: %2. Restaura la carpeta de datos desde una copia de seguridad, o empieza una conversación nueva.</translation>
    </message>
    <message>
        <source>Branch:</source>
        <translation>Rama:</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Calls by hand</source>
        <translation>Llamadas a mano</translation>
    </message>
    <message>
        <source>This conversation is about the project %1, but the editor has %2 open. What the model remembers of actors and assets may not hold there.</source>
        <translation>Esta conversación trata del proyecto %1, pero el editor tiene abierto %2. Puede que lo que el modelo recuerda de actores y assets no valga allí.</translation>
    </message>
    <message>
        <source>No connected editor can take a picture of its viewport.</source>
        <translation>Ningún editor conectado puede capturar su visor.</translation>
    </message>
    <message>
        <source>The editor gave no picture of its viewport. %1</source>
        <translation>El editor no dio ninguna imagen de su viewport. %1</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Guardar todo</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 pasos</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>con error: %1</translation>
    </message>
    <message>
        <source>%1 with an unknown outcome</source>
        <translation>%1 con resultado incierto</translation>
    </message>
    <message>
        <source>%1 actors</source>
        <translation>%1 actores</translation>
    </message>
    <message>
        <source>the selection</source>
        <translation>la selección</translation>
    </message>
    <message>
        <source>actors</source>
        <translation>actores</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 near %2</source>
        <translation>%1 cerca de %2</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>rotación</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>escala</translation>
    </message>
    <message>
        <source>material</source>
        <translation>material</translation>
    </message>
    <message>
        <source>label</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>carpeta</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>etiquetas</translation>
    </message>
    <message>
        <source>Change actors</source>
        <translation>Cambiar actores</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>Cambiar %1 de %2</translation>
    </message>
    <message>
        <source>a copy of %1</source>
        <translation>una copia de %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Buscar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Make the material %1</source>
        <translation>Crear el material %1</translation>
    </message>
    <message>
        <source>Revert changes</source>
        <translation>Revertir cambios</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Not applied.</source>
        <translation>Sin aplicar.</translation>
    </message>
    <message>
        <source>Outcome unknown.</source>
        <translation>Resultado incierto.</translation>
    </message>
    <message>
        <source>Rebuilt.</source>
        <translation>Reconstruido.</translation>
    </message>
    <message>
        <source>Reverted.</source>
        <translation>Revertido.</translation>
    </message>
    <message>
        <source>Can&apos;t be reverted from here.</source>
        <translation>No se puede revertir desde aquí.</translation>
    </message>
    <message>
        <source>It is still</source>
        <translation>Sigue en</translation>
    </message>
    <message>
        <source>%L1 changes</source>
        <translation>%L1 cambios</translation>
    </message>
    <message>
        <source>%L1 reverted</source>
        <translation>revertidos: %L1</translation>
    </message>
    <message>
        <source>not saved yet</source>
        <translation>aún sin guardar</translation>
    </message>
    <message>
        <source>Hide the %L1 changes</source>
        <translation>Ocultar los %L1 cambios</translation>
    </message>
    <message>
        <source>Show the %L1 changes</source>
        <translation>Mostrar los %L1 cambios</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>Revertir %1</translation>
    </message>
    <message>
        <source>Show in editor</source>
        <translation>Ver en el editor</translation>
    </message>
    <message>
        <source>Save as recipe</source>
        <translation>Guardar como receta</translation>
    </message>
    <message>
        <source>Revert all</source>
        <translation>Revertir todo</translation>
    </message>
    <message>
        <source>%L1 more in the Changes tab</source>
        <translation>%L1 más en la pestaña Cambios</translation>
    </message>
    <message>
        <source>Edit and send again</source>
        <translation>Editar y enviar de nuevo</translation>
    </message>
    <message>
        <source>What the model was told of the level</source>
        <translation>Lo que se le dijo al modelo sobre el nivel</translation>
    </message>
    <message>
        <source>Denied, with this note</source>
        <translation>Denegado, con esta nota</translation>
    </message>
    <message>
        <source>Ended in a way that only a newer Callsheet knows</source>
        <translation>Terminó de un modo que solo conoce un Callsheet más reciente</translation>
    </message>
    <message>
        <source>Compare with the earlier picture</source>
        <translation>Comparar con la imagen anterior</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Ampliar la imagen</translation>
    </message>
    <message>
        <source>Goes to the model after this step</source>
        <translation>Irá al modelo después de este paso</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>An API key</source>
        <translation>Una clave de API</translation>
    </message>
    <message>
        <source>Make a Gemini key, and paste it in the field at the top.</source>
        <translation>Crea una clave de Gemini y pégala en el campo de arriba.</translation>
    </message>
    <message>
        <source>Get a key</source>
        <translation>Obtener clave</translation>
    </message>
    <message>
        <source>Use another provider…</source>
        <translation>Usar otro proveedor…</translation>
    </message>
    <message>
        <source>Your project, open in Unreal 5.8 or later</source>
        <translation>Tu proyecto, abierto en Unreal 5.8 o posterior</translation>
    </message>
    <message>
        <source>Callsheet connects as soon as the editor&apos;s MCP server is running.</source>
        <translation>Callsheet se conecta en cuanto el servidor MCP del editor está en marcha.</translation>
    </message>
    <message>
        <source>Or look around first</source>
        <translation>O echa un vistazo primero</translation>
    </message>
    <message>
        <source>The demo has a simulated level, and needs neither.</source>
        <translation>La demo tiene un nivel simulado y no necesita ninguna de las dos cosas.</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>No se guardó. %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Mark with a circle</source>
        <translation>Marcar con un círculo</translation>
    </message>
    <message>
        <source>Mark with an arrow</source>
        <translation>Marcar con una flecha</translation>
    </message>
    <message>
        <source>Remove the last mark</source>
        <translation>Quitar la última marca</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Use in the message</source>
        <translation>Usar en el mensaje</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>How much of the earlier picture shows</source>
        <translation>Cuánto se ve de la imagen anterior</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>%1 takes no PDFs, so it was not sent them.</source>
        <translation>%1 no admite PDF, así que no se le enviaron.</translation>
    </message>
    <message>
        <source>%1 takes no pictures or PDFs, so it was not sent them.</source>
        <translation>%1 no admite imágenes ni PDF, así que no se le enviaron.</translation>
    </message>
    <message>
        <source>This message is too long for the context of %1, which is %2 tokens. Send a part of it, or load the model with a larger context.</source>
        <translation>Este mensaje es demasiado largo para el contexto de %1, que es de %2 tokens. Envía una parte o carga el modelo con un contexto mayor.</translation>
    </message>
    <message>
        <source>%1 must be an https address, or an http one on this machine. Correct it or unset it.</source>
        <translation>%1 debe ser una dirección https, o http en este equipo. Corrígela o quítala.</translation>
    </message>
    <message>
        <source>Vertex AI does not answer. Check the network.</source>
        <translation>Vertex AI no responde. Revisa la red.</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>no respondió a tiempo</translation>
    </message>
    <message>
        <source>gcloud gave no access token. Run &quot;gcloud auth login&quot; in a terminal, then try again. It said: %1</source>
        <translation>gcloud no dio ningún token de acceso. Ejecuta &quot;gcloud auth login&quot; en un terminal y vuelve a intentarlo. Dijo: %1</translation>
    </message>
    <message>
        <source>Billing is off for this Google Cloud project. Turn it on in the Cloud console.</source>
        <translation>La facturación de este proyecto de Google Cloud está desactivada. Actívala en la consola de Cloud.</translation>
    </message>
    <message>
        <source>The Vertex AI API is off for this Google Cloud project. Turn it on in the Cloud console, or run: gcloud services enable aiplatform.googleapis.com</source>
        <translation>La API de Vertex AI está desactivada en este proyecto de Google Cloud. Actívala en la consola de Cloud o ejecuta: gcloud services enable aiplatform.googleapis.com</translation>
    </message>
    <message>
        <source>Vertex AI does not accept this API key. It takes an express mode key from the Cloud console, not one from Google AI Studio. Check it, or name a cloud project instead.</source>
        <translation>Vertex AI no acepta esta clave de API. Necesita una clave de modo exprés de la consola de Cloud, no una de Google AI Studio. Revísala o indica un proyecto de la nube.</translation>
    </message>
    <message>
        <source>Vertex AI does not accept the token from gcloud. Run &quot;gcloud auth login&quot; in a terminal, then try again.</source>
        <translation>Vertex AI no acepta el token de gcloud. Ejecuta &quot;gcloud auth login&quot; en un terminal y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This account lacks permission to use Vertex AI in the project %1. Check the project&apos;s id, and ask its owner for the role Vertex AI User (roles/aiplatform.user).</source>
        <translation>Esta cuenta no tiene permiso para usar Vertex AI en el proyecto %1. Revisa el id del proyecto y pide a su propietario el rol Vertex AI User (roles/aiplatform.user).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Google Cloud project&apos;s id. Write it like my-studio-123.</source>
        <translation>&quot;%1&quot; no es el id de un proyecto de Google Cloud. Escríbelo como my-studio-123.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Google Cloud location. Write it like global, eu or us-central1.</source>
        <translation>&quot;%1&quot; no es una ubicación de Google Cloud. Escríbela como global, eu o us-central1.</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Dijo: %1</translation>
    </message>
    <message>
        <source>Vertex AI has no such model in the location %1. Choose another model, or another location such as global.</source>
        <translation>Vertex AI no tiene ese modelo en la ubicación %1. Elige otro modelo u otra ubicación, como global.</translation>
    </message>
    <message>
        <source>Vertex AI has no capacity or quota left for this model. Try again soon, or choose another model or location.</source>
        <translation>A Vertex AI no le queda capacidad o cuota para este modelo. Vuelve a intentarlo pronto o elige otro modelo u otra ubicación.</translation>
    </message>
    <message>
        <source>This turn writes to %1 actors, and more than %2 is risky.</source>
        <translation>Este turno modifica %1 actores, y más de %2 es arriesgado.</translation>
    </message>
    <message>
        <source>Callsheet is set to ask before it changes anything.</source>
        <translation>Callsheet está ajustado para preguntar antes de cambiar nada.</translation>
    </message>
    <message>
        <source>%1: this takes about %2 min.</source>
        <translation>%1: tarda unos %2 min.</translation>
    </message>
    <message>
        <source>Not loaded, and so left alone: %1.</source>
        <translation>No están cargados, así que no se tocan: %1.</translation>
    </message>
    <message>
        <source>Changes reverted: %1.</source>
        <translation>Cambios revertidos: %1.</translation>
    </message>
    <message>
        <source>Place %1 × %2</source>
        <translation>Colocar %1 × %2</translation>
    </message>
    <message>
        <source>Find actors</source>
        <translation>Buscar actores</translation>
    </message>
    <message>
        <source>There is no change %1. This conversation has %2.</source>
        <translation>No existe el cambio %1. Esta conversación tiene %2.</translation>
    </message>
    <message>
        <source>Turn %1 has no recorded changes.</source>
        <translation>El turno %1 no tiene cambios registrados.</translation>
    </message>
    <message>
        <source>The editor did not tell which project it has open. Try again in a moment.</source>
        <translation>El editor no dijo qué proyecto tiene abierto. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>It was made in the project %1, and the editor has %2 open.</source>
        <translation>Se hizo en el proyecto %1, y el editor tiene abierto %2.</translation>
    </message>
    <message>
        <source>It was made in the level %1, and the editor has %2 open.</source>
        <translation>Se hizo en el nivel %1, y el editor tiene abierto %2.</translation>
    </message>
    <message>
        <source>It was made in an untitled level, and after a restart that may be another one.</source>
        <translation>Se hizo en un nivel sin título, que tras un reinicio puede ser otro.</translation>
    </message>
    <message>
        <source>That cannot be reverted here. %1</source>
        <translation>Eso no se puede revertir aquí. %1</translation>
    </message>
    <message>
        <source>it is not there, and may only be unloaded</source>
        <translation>no está, y puede que solo esté descargado</translation>
    </message>
    <message>
        <source>it no longer exists</source>
        <translation>ya no existe</translation>
    </message>
    <message>
        <source>a %1 has its place now</source>
        <translation>ahora hay un %1 en su lugar</translation>
    </message>
    <message>
        <source>it is labelled %1 now, and may be another actor</source>
        <translation>ahora se llama %1, y puede ser otro actor</translation>
    </message>
    <message>
        <source>its %1 cannot be read</source>
        <translation>no se puede leer su %1</translation>
    </message>
    <message>
        <source>its %1 has been changed since, to %2</source>
        <translation>su %1 ha cambiado desde entonces a %2</translation>
    </message>
    <message>
        <source>whether it was placed cannot be told</source>
        <translation>no se puede saber si se colocó</translation>
    </message>
    <message>
        <source>its %1 has been changed since</source>
        <translation>su %1 ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>other actors have been attached to it</source>
        <translation>se le han adjuntado otros actores</translation>
    </message>
    <message>
        <source>whether it has been rebuilt already cannot be told</source>
        <translation>no se puede saber si ya se ha reconstruido</translation>
    </message>
    <message>
        <source>too little was recorded to rebuild it</source>
        <translation>no se registró lo suficiente para reconstruirlo</translation>
    </message>
    <message>
        <source>it cannot be reverted from here</source>
        <translation>no se puede revertir desde aquí</translation>
    </message>
    <message>
        <source>Revert 1 change</source>
        <translation>Revertir 1 cambio</translation>
    </message>
    <message>
        <source>Revert %1 changes</source>
        <translation>Revertir %1 cambios</translation>
    </message>
    <message>
        <source>it was back already</source>
        <translation>ya estaba como antes</translation>
    </message>
    <message>
        <source>Stopped part of the way: %1 Reverting again goes on from there.</source>
        <translation>Se detuvo a medias: %1 Si reviertes de nuevo, sigue desde ahí.</translation>
    </message>
    <message>
        <source>Reverted %1: %2</source>
        <translation>Revertido %1: %2</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>Omitido %1: %2</translation>
    </message>
    <message>
        <source>Rebuilt, without references to them or unrecorded properties: %1</source>
        <translation>Reconstruidos, sin las referencias a ellos ni las propiedades no registradas: %1</translation>
    </message>
    <message>
        <source>Whatever else these calls did stays: %1</source>
        <translation>Lo demás que hicieron estas llamadas se queda: %1</translation>
    </message>
    <message>
        <source>There is nothing to revert.</source>
        <translation>No hay nada que revertir.</translation>
    </message>
    <message>
        <source>it was removed again</source>
        <translation>se volvió a quitar</translation>
    </message>
    <message>
        <source>Rebuilt: references to it, and properties that were not recorded, are gone.</source>
        <translation>Reconstruido: se pierden las referencias a él y las propiedades no registradas.</translation>
    </message>
    <message>
        <source>These did not take: %1.</source>
        <translation>Esto no se aplicó: %1.</translation>
    </message>
    <message>
        <source>it was not sent</source>
        <translation>no se envió</translation>
    </message>
    <message>
        <source>The context of %1 is only %2 tokens, which is too small for most jobs, and some servers cut a long request without saying so.</source>
        <translation>El contexto de %1 es de solo %2 tokens, muy poco para casi cualquier tarea, y algunos servidores recortan una petición larga sin avisar.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>gratis</translation>
    </message>
    <message>
        <source>The API key holds a space or a special character. Copy it again.</source>
        <translation>La clave de API contiene un espacio o un carácter especial. Vuelve a copiarla.</translation>
    </message>
    <message>
        <source>No answer from %1 at %2 (%3). Check the network and try again.</source>
        <translation>%1 no responde en %2 (%3). Revisa la red y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s address. Write it like http://localhost:11434/v1.</source>
        <translation>Eso no es la dirección de un servidor. Escríbela como http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>The address holds a user name or a password. Take it out, and give a key instead.</source>
        <translation>La dirección contiene un usuario o una contraseña. Quítalos y da una clave en su lugar.</translation>
    </message>
    <message>
        <source>The answer reached the model&apos;s length limit, or filled its context. Ask it to continue, or for less at once.</source>
        <translation>La respuesta alcanzó el límite de longitud del modelo o llenó su contexto. Pídele que continúe, o menos cosas a la vez.</translation>
    </message>
    <message>
        <source>The provider&apos;s content filter stopped the answer. Ask in other words.</source>
        <translation>El filtro de contenido del proveedor detuvo la respuesta. Pídelo con otras palabras.</translation>
    </message>
    <message>
        <source>The answer from %1 cannot be used: %2. Try again, or ask for less at once.</source>
        <translation>La respuesta de %1 no se puede usar: %2. Vuelve a intentarlo o pide menos cosas a la vez.</translation>
    </message>
    <message>
        <source>it holds too many calls</source>
        <translation>contiene demasiadas llamadas</translation>
    </message>
    <message>
        <source>The answer from %1 broke off. Check the server and the network, and try again.</source>
        <translation>La respuesta de %1 se cortó. Revisa el servidor y la red, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The model wrote a tool call as text, which is never run. Choose a model that is made for tools, and check that its server parses tool calls.</source>
        <translation>El modelo escribió una llamada como texto, que nunca se ejecuta. Elige un modelo hecho para herramientas y comprueba que su servidor interpreta las llamadas.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Start the model&apos;s server, or check its address.</source>
        <translation>Nada responde en %1. Inicia el servidor del modelo o revisa su dirección.</translation>
    </message>
    <message>
        <source>%1 does not accept this API key. Check it, or make a new one. It said: %2</source>
        <translation>%1 no acepta esta clave de API. Revísala o crea otra. Dijo: %2</translation>
    </message>
    <message>
        <source>This key has no credit left with %1. Add credit, or use another key. It said: %2</source>
        <translation>A esta clave no le queda crédito en %1. Añade crédito o usa otra clave. Dijo: %2</translation>
    </message>
    <message>
        <source>%1 does not allow this request. Check what the key may use. It said: %2</source>
        <translation>%1 no permite esta petición. Revisa qué puede usar la clave. Dijo: %2</translation>
    </message>
    <message>
        <source>This is too long for the model&apos;s context. Shorten the message, or start a new conversation. %1 said: %2</source>
        <translation>Es demasiado largo para el contexto del modelo. Acorta el mensaje o empieza otra conversación. %1 dijo: %2</translation>
    </message>
    <message>
        <source>%1 takes no pictures for this model. Choose another model. It said: %2</source>
        <translation>%1 no admite imágenes con este modelo. Elige otro modelo. Dijo: %2</translation>
    </message>
    <message>
        <source>This model cannot call tools on %1. Choose another model, or start the server with tool calls switched on. It said: %2</source>
        <translation>Este modelo no puede llamar a herramientas en %1. Elige otro modelo o inicia el servidor con las llamadas a herramientas activadas. Dijo: %2</translation>
    </message>
    <message>
        <source>The model wrote a tool call that %1 cannot read. Try again, or choose another model. It said: %2</source>
        <translation>El modelo escribió una llamada que %1 no puede leer. Vuelve a intentarlo o elige otro modelo. Dijo: %2</translation>
    </message>
    <message>
        <source>%1 has no such model. Check its name, load it there, or choose another model. It said: %2</source>
        <translation>%1 no tiene ese modelo. Revisa su nombre, cárgalo allí o elige otro modelo. Dijo: %2</translation>
    </message>
    <message>
        <source>%1 is limiting the rate of requests. Wait a while, or choose another model. It said: %2</source>
        <translation>%1 está limitando el ritmo de peticiones. Espera un poco o elige otro modelo. Dijo: %2</translation>
    </message>
    <message>
        <source>%1 takes no more requests for %2 minutes. Wait, or choose another model. It said: %3</source>
        <translation>%1 no acepta más peticiones durante %2 minutos. Espera o elige otro modelo. Dijo: %3</translation>
    </message>
    <message>
        <source>%1 has no such model or no chat API at this address (HTTP %2). Check the model&apos;s name and the address, which usually ends in /v1. It said: %3</source>
        <translation>%1 no tiene ese modelo o no tiene una API de chat en esta dirección (HTTP %2). Revisa el nombre del modelo y la dirección, que suele acabar en /v1. Dijo: %3</translation>
    </message>
    <message>
        <source>%1 is unavailable or has failed (HTTP %2). Try again soon. It said: %3</source>
        <translation>%1 no está disponible o ha fallado (HTTP %2). Vuelve a intentarlo pronto. Dijo: %3</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). Try another model or a new conversation. It said: %3</source>
        <translation>%1 rechazó la petición (HTTP %2). Prueba otro modelo u otra conversación. Dijo: %3</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>- Change %1, turn %2: %3</source>
        <translation>- Cambio %1, turno %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Correct the file, or save the recipe again.</source>
        <translation>%1, línea %2: %3 Corrige el archivo o vuelve a guardar la receta.</translation>
    </message>
    <message>
        <source>this is not valid JSON.</source>
        <translation>no es JSON válido.</translation>
    </message>
    <message>
        <source>%1 has version %2, which needs a newer Callsheet.</source>
        <translation>%1 tiene la versión %2, que necesita un Callsheet más reciente.</translation>
    </message>
    <message>
        <source>a recipe needs a list of &quot;calls&quot;.</source>
        <translation>una receta necesita una lista &quot;calls&quot;.</translation>
    </message>
    <message>
        <source>a call needs a &quot;tool&quot; and an object of &quot;arguments&quot;.</source>
        <translation>una llamada necesita &quot;tool&quot; y un objeto &quot;arguments&quot;.</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;.</source>
        <translation>No existe la receta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>None has been saved yet.</source>
        <translation>Aún no se ha guardado ninguna.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Hay estas: %1.</translation>
    </message>
    <message>
        <source>A recipe&apos;s name must be one that a file can have: up to 80 characters, and none of %1</source>
        <translation>El nombre de una receta debe valer para un archivo: hasta 80 caracteres, y ninguno de %1</translation>
    </message>
    <message>
        <source>There is a recipe &quot;%1&quot; already. Choose another name, or delete that one first.</source>
        <translation>Ya existe la receta &quot;%1&quot;. Elige otro nombre o elimina esa primero.</translation>
    </message>
    <message>
        <source>Cannot write %1. Check that its folder is not read-only.</source>
        <translation>No se puede escribir %1. Comprueba que su carpeta no es de solo lectura.</translation>
    </message>
    <message>
        <source>Cannot rename %1. Check that it is not read-only.</source>
        <translation>No se puede renombrar %1. Comprueba que no es de solo lectura.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check that it is not read-only.</source>
        <translation>No se puede eliminar %1. Comprueba que no es de solo lectura.</translation>
    </message>
    <message>
        <source>No call here changed anything, so there is nothing to keep. Do the job once, then save it.</source>
        <translation>Ninguna llamada de aquí cambió nada, así que no hay nada que guardar. Haz la tarea una vez y luego guárdala.</translation>
    </message>
    <message>
        <source>Check the project, the location and the sign-in or key: in Settings, or in GOOGLE_CLOUD_PROJECT, GOOGLE_CLOUD_LOCATION and GOOGLE_API_KEY.</source>
        <translation>Revisa el proyecto, la ubicación y el inicio de sesión o la clave: en Ajustes, o en GOOGLE_CLOUD_PROJECT, GOOGLE_CLOUD_LOCATION y GOOGLE_API_KEY.</translation>
    </message>
    <message>
        <source>Check that the server is running, and its address and key: in Settings, or in OPENAI_BASE_URL and OPENAI_API_KEY.</source>
        <translation>Comprueba que el servidor está en marcha, y su dirección y su clave: en Ajustes, o en OPENAI_BASE_URL y OPENAI_API_KEY.</translation>
    </message>
    <message>
        <source>%1 accepts it.</source>
        <translation>%1 la acepta.</translation>
    </message>
    <message>
        <source>This provider&apos;s models do not include %1.</source>
        <translation>Los modelos de este proveedor no incluyen %1.</translation>
    </message>
    <message>
        <source>That is too small for most jobs.</source>
        <translation>Es muy poco para casi cualquier tarea.</translation>
    </message>
    <message>
        <source>Give the context that the model is loaded with, in the provider&apos;s settings or with --context-tokens.</source>
        <translation>Indica el contexto con el que está cargado el modelo, en los ajustes del proveedor o con --context-tokens.</translation>
    </message>
    <message>
        <source>Choose another in the window, or with --model.</source>
        <translation>Elige otro en la ventana o con --model.</translation>
    </message>
    <message>
        <source>The key would go to %1 over plain HTTP, where others on the network can read it. Use an https address, leave out the key, or allow plain HTTP: in the provider&apos;s settings, or with --allow-plain-http.</source>
        <translation>La clave iría a %1 por HTTP sin cifrar, donde otros en la red pueden leerla. Usa una dirección https, quita la clave o permite HTTP sin cifrar: en los ajustes del proveedor o con --allow-plain-http.</translation>
    </message>
    <message>
        <source>Vertex AI needs a cloud project or an express key. Give one in the provider&apos;s settings, or set GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY.</source>
        <translation>Vertex AI necesita un proyecto de la nube o una clave exprés. Indica uno en los ajustes del proveedor, o define GOOGLE_CLOUD_PROJECT o GOOGLE_API_KEY.</translation>
    </message>
    <message>
        <source>Write the model&apos;s name after the colon, as in openai:qwen3.</source>
        <translation>Escribe el nombre del modelo tras los dos puntos, como en openai:qwen3.</translation>
    </message>
    <message>
        <source>Set OPENAI_BASE_URL to the server&apos;s address, such as http://localhost:11434/v1 or https://api.openai.com/v1, or add a provider in Settings.</source>
        <translation>Define OPENAI_BASE_URL con la dirección del servidor, como http://localhost:11434/v1 o https://api.openai.com/v1, o añade un proveedor en Ajustes.</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Choose another model, or add the provider in Settings. For a model at OPENAI_BASE_URL, write openai:%2.</source>
        <translation>No existe el proveedor &quot;%1&quot;. Elige otro modelo o añade el proveedor en Ajustes. Para un modelo en OPENAI_BASE_URL, escribe openai:%2.</translation>
    </message>
    <message>
        <source>The server does not say how large the context of %1 is, so %2 tokens are assumed.</source>
        <translation>El servidor no dice qué tamaño tiene el contexto de %1, así que se suponen %2 tokens.</translation>
    </message>
    <message>
        <source>%1 has a context of %2 tokens.</source>
        <translation>%1 tiene un contexto de %2 tokens.</translation>
    </message>
    <message>
        <source>%1 answers, but has no model that can chat. Download or load one there.</source>
        <translation>%1 responde, pero no tiene ningún modelo de chat. Descarga o carga uno allí.</translation>
    </message>
    <message>
        <source>%1 answers. Models: %2.</source>
        <translation>%1 responde. Modelos: %2.</translation>
    </message>
    <message>
        <source>The provider needs a name.</source>
        <translation>El proveedor necesita un nombre.</translation>
    </message>
    <message>
        <source>There is a provider named %1 already. Choose another name.</source>
        <translation>Ya hay un proveedor llamado %1. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Give the context in tokens, such as 16384, or leave it empty.</source>
        <translation>Indica el contexto en tokens, como 16384, o déjalo vacío.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Nothing was run.</source>
        <translation>%1, línea %2: %3 No se ejecutó nada.</translation>
    </message>
    <message>
        <source>No editor is connected. Open the project in Unreal, and try again.</source>
        <translation>No hay ningún editor conectado. Abre el proyecto en Unreal y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The level is being played. Stop playing first.</source>
        <translation>El nivel se está jugando. Detén el juego primero.</translation>
    </message>
    <message>
        <source>The level is untitled. Save it once in the editor, with File &gt; Save Current Level As.</source>
        <translation>El nivel no tiene título. Guárdalo una vez en el editor, con File &gt; Save Current Level As.</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Lo último</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>Copiar la dirección del enlace</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>Mostrar mensajes anteriores</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>There is no ground for %1, so the height stays as given.</source>
        <translation>No hay suelo para %1, así que la altura queda como se indicó.</translation>
    </message>
    <message>
        <source>These are attached, and may go too: %1.</source>
        <translation>Estos están adjuntos y pueden eliminarse también: %1.</translation>
    </message>
    <message>
        <source>%1 wants an API key. Enter one, or for openai: set OPENAI_API_KEY. It said: %2</source>
        <translation>%1 pide una clave de API. Escribe una o, para openai:, define OPENAI_API_KEY. Dijo: %2</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Assign the material %1</source>
        <translation>Asignar el material %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>%1, except %2</source>
        <translation>%1, salvo %2</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>no ha cambiado nada</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>omitidos: %1</translation>
    </message>
    <message>
        <source>Still unsaved: %1.</source>
        <translation>Sigue sin guardar: %1.</translation>
    </message>
    <message>
        <source>%1 Try again when that is over.</source>
        <translation>%1 Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>your project</source>
        <translation>tu proyecto</translation>
    </message>
    <message>
        <source>This saves %1, with any unsaved changes of your own there, and can&apos;t be taken back.</source>
        <translation>Esto guarda %1, junto con los cambios tuyos que haya sin guardar, y no se puede deshacer.</translation>
    </message>
    <message>
        <source>Callsheet has no record of this tool. What it does to %1 can&apos;t be taken back.</source>
        <translation>Callsheet no tiene datos de esta herramienta. Lo que haga en %1 no se puede deshacer.</translation>
    </message>
    <message>
        <source>This changes %1, and can&apos;t be taken back.</source>
        <translation>Esto cambia %1 y no se puede deshacer.</translation>
    </message>
    <message>
        <source>%1 is for Unreal %2, which has no MCP server, so nothing was changed. Open the project in Unreal %3 or later to convert it, close the editor, then set up again.</source>
        <translation>%1 es para Unreal %2, que no tiene servidor MCP, así que no se ha cambiado nada. Abre el proyecto en Unreal %3 o posterior para convertirlo, cierra el editor y vuelve a configurarlo.</translation>
    </message>
    <message>
        <source>In [%1], so that the editor starts its MCP server:</source>
        <translation>En [%1], para que el editor inicie su servidor MCP:</translation>
    </message>
    <message>
        <source>The project does not name its engine&apos;s version, and has no log that tells it. These changes need Unreal %1 or later. To have that checked, open the project once and close it before you set up.</source>
        <translation>El proyecto no indica la versión de su motor ni tiene un registro que la diga. Estos cambios necesitan Unreal %1 o posterior. Para comprobarlo, abre el proyecto una vez y ciérralo antes de configurarlo.</translation>
    </message>
    <message>
        <source>The editor&apos;s undo history could not be read during this turn. %1</source>
        <translation>No se pudo leer el historial de deshacer del editor durante este turno. %1</translation>
    </message>
    <message>
        <source>Something has been undone in the editor, or a level opened, so the latest steps may be your own work.</source>
        <translation>Se ha deshecho algo en el editor o se ha abierto un nivel, así que los últimos pasos pueden ser trabajo tuyo.</translation>
    </message>
    <message>
        <source>The editor&apos;s undo steps do not match this turn&apos;s calls, so some may be your own work.</source>
        <translation>Los pasos de deshacer del editor no coinciden con las llamadas de este turno, así que algunos pueden ser trabajo tuyo.</translation>
    </message>
    <message>
        <source>The plugin is too old to tell whose steps these are. Set up the project again to update it.</source>
        <translation>El plugin es demasiado antiguo para saber de quién son estos pasos. Vuelve a configurar el proyecto para actualizarlo.</translation>
    </message>
    <message>
        <source>The address seems to hold a key, which the settings file must not. Take it out and give it as the provider&apos;s key. If the service needs it in the address, set OPENAI_BASE_URL instead.</source>
        <translation>La dirección parece contener una clave, que no debe estar en el archivo de ajustes. Quítala e indícala como clave del proveedor. Si el servicio la necesita en la dirección, usa OPENAI_BASE_URL.</translation>
    </message>
    <message>
        <source>This level keeps its actors in files of their own, so everything must be saved. That also saves your own unsaved changes, in this level and in any other asset.</source>
        <translation>Este nivel guarda sus actores en archivos propios, así que hay que guardarlo todo. Eso guarda también tus cambios sin guardar, en este nivel y en cualquier otro recurso.</translation>
    </message>
    <message>
        <source>This also saves your own unsaved changes in what is listed here.</source>
        <translation>Esto guarda también tus cambios sin guardar en lo que se indica aquí.</translation>
    </message>
    <message>
        <source>There is more to save than you were asked about, so nothing was saved. Ask again.</source>
        <translation>Hay más que guardar de lo que se te preguntó, así que no se ha guardado nada. Vuelve a pedirlo.</translation>
    </message>
    <message>
        <source>Not saved, or not wholly: %1. Use File &gt; Save All in the editor. %2</source>
        <translation>Sin guardar, o guardado solo en parte: %1. Usa Archivo &gt; Guardar todo en el editor. %2</translation>
    </message>
    <message>
        <source>Ask before what can&apos;t be reverted</source>
        <translation>Preguntar ante lo irreversible</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ocupado</translation>
    </message>
    <message>
        <source>Skipped, since an earlier step did not succeed.</source>
        <translation>Omitido, porque un paso anterior no salió bien.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>hecho</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>sin hacer</translation>
    </message>
    <message>
        <source>Callsheet changed it again in turn %1, which must be reverted first</source>
        <translation>Callsheet lo volvió a cambiar en el turno %1, que hay que revertir primero</translation>
    </message>
    <message>
        <source>removing a blend space&apos;s samples crashes the editor</source>
        <translation>quitar muestras de un blend space hace que el editor se cierre</translation>
    </message>
    <message>
        <source>%1 could not be attached again.</source>
        <translation>No se pudo volver a adjuntar %1.</translation>
    </message>
    <message>
        <source>The editor did not mark the asset as changed, so saving skips it. Open it and save it there.</source>
        <translation>El editor no marcó el asset como modificado, así que al guardar se omite. Ábrelo y guárdalo allí.</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>This puts code into %1, which can do anything once it runs, and can&apos;t be taken back. Code is asked about each time.</source>
        <translation>Esto añade código a %1, que puede hacer cualquier cosa al ejecutarse, y no se puede deshacer. Por el código se pregunta cada vez.</translation>
    </message>
    <message>
        <source>Callsheet cannot revert this, since removing a blend space&apos;s samples crashes the editor.</source>
        <translation>Callsheet no puede revertir esto, porque quitar muestras de un blend space hace que el editor se cierre.</translation>
    </message>
    <message>
        <source>$%1 must name an earlier call, counted from 1, and this one has %2 before it.</source>
        <translation>$%1 debe nombrar una llamada anterior, contando desde 1, y esta tiene %2 antes.</translation>
    </message>
    <message>
        <source>Deleting is risky: a revert can rebuild an actor, but not what referred to it, its own collision, or components that were added to it alone.</source>
        <translation>Eliminar es arriesgado: al revertir se puede reconstruir un actor, pero no lo que hacía referencia a él, su propia colisión ni los componentes que se le añadieron solo a él.</translation>
    </message>
    <message>
        <source>These have their old values as overrides. Untick any that was inherited before: %1</source>
        <translation>Estos tienen sus valores anteriores como valores propios. Desmarca los que antes se heredaban: %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Scroll sideways for more columns</source>
        <translation>Desplázate de lado para ver más columnas</translation>
    </message>
    <message>
        <source>Callsheet changed or used it again in turn %1</source>
        <translation>Callsheet lo cambió o volvió a usarlo en el turno %1</translation>
    </message>
    <message>
        <source>%1 is switched off or missing</source>
        <translation>%1 está desactivado o falta</translation>
    </message>
    <message>
        <source>it has been saved</source>
        <translation>ya se ha guardado</translation>
    </message>
    <message>
        <source>it may have been changed by hand</source>
        <translation>puede haberse cambiado a mano</translation>
    </message>
    <message>
        <source>another asset has its name now</source>
        <translation>otro recurso tiene ahora su nombre</translation>
    </message>
    <message>
        <source>%1 no longer exists</source>
        <translation>%1 ya no existe</translation>
    </message>
    <message>
        <source>the level is too large to search for what uses it</source>
        <translation>el nivel es demasiado grande para buscar qué lo usa</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>lo usa %1</translation>
    </message>
    <message>
        <source>the editor did not tell what uses it</source>
        <translation>el editor no indicó qué lo usa</translation>
    </message>
    <message>
        <source>a folder has the same path, and would be deleted too</source>
        <translation>una carpeta tiene la misma ruta y también se eliminaría</translation>
    </message>
    <message>
        <source>That cannot be redone here. %1</source>
        <translation>Eso no se puede rehacer aquí. %1</translation>
    </message>
    <message>
        <source>it cannot be redone from here</source>
        <translation>no se puede rehacer desde aquí</translation>
    </message>
    <message>
        <source>A redo overwrites values, and deletes again what was deleted.</source>
        <translation>Rehacer sobrescribe valores y vuelve a eliminar lo que se eliminó.</translation>
    </message>
    <message>
        <source>A revert overwrites values, and removes the actors and assets that were added.</source>
        <translation>Revertir sobrescribe valores y quita los actores y recursos que se añadieron.</translation>
    </message>
    <message>
        <source>Redo 1 change</source>
        <translation>Rehacer 1 cambio</translation>
    </message>
    <message>
        <source>Redo %1 changes</source>
        <translation>Rehacer %1 cambios</translation>
    </message>
    <message>
        <source>Redo changes</source>
        <translation>Rehacer cambios</translation>
    </message>
    <message>
        <source>its asset was deleted</source>
        <translation>se eliminó su recurso</translation>
    </message>
    <message>
        <source>the work did not get that far</source>
        <translation>el trabajo no llegó hasta ahí</translation>
    </message>
    <message>
        <source>the work was cut off</source>
        <translation>el trabajo se interrumpió</translation>
    </message>
    <message>
        <source>the editor did not take the value</source>
        <translation>el editor no aceptó el valor</translation>
    </message>
    <message>
        <source>Changes redone: %1.</source>
        <translation>Cambios rehechos: %1.</translation>
    </message>
    <message>
        <source>Stopped part of the way: %1 Redoing again goes on from there.</source>
        <translation>Se detuvo a medias: %1 Al rehacer de nuevo, se continúa desde ahí.</translation>
    </message>
    <message>
        <source>Redid %1: %2</source>
        <translation>Se rehízo %1: %2</translation>
    </message>
    <message>
        <source>In effect already: %1.</source>
        <translation>Ya estaban aplicados: %1.</translation>
    </message>
    <message>
        <source>The assets that were made stay: %1 (%2)</source>
        <translation>Los recursos creados se conservan: %1 (%2)</translation>
    </message>
    <message>
        <source>%1 was asked for.</source>
        <translation>Se pidió %1.</translation>
    </message>
    <message>
        <source>its sublevel %1</source>
        <translation>su subnivel %1</translation>
    </message>
    <message>
        <source>These are in sublevels, and would be rebuilt in the current level: %1.</source>
        <translation>Estos están en subniveles y se reconstruirían en el nivel actual: %1.</translation>
    </message>
    <message>
        <source>it is not at its path, and may have been renamed</source>
        <translation>no está en su ruta, y puede que se haya renombrado</translation>
    </message>
    <message>
        <source>%1 could not be read, and may use it</source>
        <translation>no se pudo leer %1, y puede que lo use</translation>
    </message>
    <message>
        <source>its new value was never read</source>
        <translation>su valor nuevo nunca se leyó</translation>
    </message>
    <message>
        <source>it was placed in turn %1, which must be redone first</source>
        <translation>se colocó en el turno %1, que hay que rehacer primero</translation>
    </message>
    <message>
        <source>There is nothing to redo. To restore a turn that the editor has lost, name that turn.</source>
        <translation>No hay nada que rehacer. Para restaurar un turno que el editor haya perdido, indica ese turno.</translation>
    </message>
    <message>
        <source>it has been attached to another actor</source>
        <translation>se ha adjuntado a otro actor</translation>
    </message>
    <message>
        <source>its attachment, since its parent is not there</source>
        <translation>su vínculo, porque su padre no está</translation>
    </message>
    <message>
        <source>the editor has lost it, and given its path to another actor</source>
        <translation>el editor lo ha perdido y ha dado su ruta a otro actor</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>its class, which is %1</source>
        <translation>su clase, que es %1</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it as UTF-8, and try again.</source>
        <translation>%1 no está en UTF-8. Guárdalo como UTF-8 e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>%1 floats by %2 cm.</source>
        <translation>%1 flota a %2 cm.</translation>
    </message>
    <message>
        <source>%1 has nothing below it.</source>
        <translation>%1 no tiene nada debajo.</translation>
    </message>
    <message>
        <source>%1 is sunk %2 cm into %3.</source>
        <translation>%1 se hunde %2 cm en %3.</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2.</source>
        <translation>%1 es un duplicado de %2.</translation>
    </message>
    <message>
        <source>%1 has no mesh.</source>
        <translation>%1 no tiene malla.</translation>
    </message>
    <message>
        <source>%1 shares its label.</source>
        <translation>%1 comparte su etiqueta.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Sustituir %1</translation>
    </message>
    <message>
        <source>its attachment</source>
        <translation>su vínculo</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>the editor&apos;s own tool made it, and it cannot be made again from here</source>
        <translation>lo creó una herramienta del propio editor, y no se puede volver a crear desde aquí</translation>
    </message>
    <message>
        <source>a node in %1 uses %2</source>
        <translation>un nodo de %1 usa %2</translation>
    </message>
    <message>
        <source>what uses %1 cannot be read</source>
        <translation>no se puede leer qué usa %1</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>What is back has lost its placed copies&apos; own values. A variable has lost its category too, and is editable only if this conversation made it so: %1</source>
        <translation>Lo recuperado ha perdido los valores propios de sus copias colocadas. Una variable ha perdido también su categoría, y solo es editable si esta conversación la hizo editable: %1</translation>
    </message>
    <message>
        <source>its parent is not there</source>
        <translation>su padre no está</translation>
    </message>
    <message>
        <source>%1 hangs from %2</source>
        <translation>%1 cuelga de %2</translation>
    </message>
    <message>
        <source>%1 has been changed since</source>
        <translation>%1 ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>%1 has nodes, pins or locals in it</source>
        <translation>%1 contiene nodos, pines o variables locales</translation>
    </message>
    <message>
        <source>something is wired to %1</source>
        <translation>hay algo conectado a %1</translation>
    </message>
    <message>
        <source>Removed %1 from %2</source>
        <translation>Se quitó %1 de %2</translation>
    </message>
    <message>
        <source>its %1 has been changed by hand since</source>
        <translation>su %1 se ha cambiado a mano desde entonces</translation>
    </message>
    <message>
        <source>%1 has been given a default since</source>
        <translation>%1 ha recibido un valor por defecto desde entonces</translation>
    </message>
    <message>
        <source>Made %1 of %2 editable</source>
        <translation>Se hizo editable %1 de %2</translation>
    </message>
    <message>
        <source>Made %1 of %2 not editable</source>
        <translation>Se hizo no editable %1 de %2</translation>
    </message>
    <message>
        <source>one of its nodes is no longer there</source>
        <translation>uno de sus nodos ya no está</translation>
    </message>
    <message>
        <source>its wires have been changed since</source>
        <translation>sus conexiones han cambiado desde entonces</translation>
    </message>
    <message>
        <source>another node has its place now</source>
        <translation>otro nodo ocupa ahora su lugar</translation>
    </message>
    <message>
        <source>The graph is as it was.</source>
        <translation>El grafo está como estaba.</translation>
    </message>
    <message>
        <source>The graph did not come back as it was.</source>
        <translation>El grafo no ha vuelto a quedar como estaba.</translation>
    </message>
    <message>
        <source>whether its node was made cannot be told</source>
        <translation>no se puede saber si su nodo se creó</translation>
    </message>
    <message>
        <source>its graph cannot be read</source>
        <translation>no se puede leer su grafo</translation>
    </message>
    <message>
        <source>The nodes of these have changed, and are yet to be compiled: %1</source>
        <translation>Los nodos de estos han cambiado, y falta compilarlos: %1</translation>
    </message>
    <message>
        <source>The level had %1 copies of %2, and has %3 after compiling. Check it before it is saved.</source>
        <translation>El nivel tenía %1 copias de %2, y tiene %3 tras compilar. Revísalo antes de guardarlo.</translation>
    </message>
    <message>
        <source>Nothing in %1 calls these yet: %2.</source>
        <translation>Nada en %1 llama todavía a: %2.</translation>
    </message>
    <message>
        <source>In %1, this replaces what Callsheet had added before.</source>
        <translation>En %1, esto sustituye lo que Callsheet había añadido antes.</translation>
    </message>
    <message>
        <source>The node %1 can do more than act on the game.</source>
        <translation>El nodo %1 puede hacer algo más que actuar sobre el juego.</translation>
    </message>
    <message>
        <source>This Blueprint runs in the editor itself.</source>
        <translation>Este Blueprint se ejecuta en el propio editor.</translation>
    </message>
    <message>
        <source>%1 was made or changed by hand. Its nodes are left in the graph, unwired.</source>
        <translation>%1 se hizo o se cambió a mano. Sus nodos se quedan en el grafo, desconectados.</translation>
    </message>
    <message>
        <source>A new parent class drops whatever it lacks, and a revert cannot bring that back.</source>
        <translation>Una nueva clase padre descarta lo que no tiene, y revertir no lo recupera.</translation>
    </message>
    <message>
        <source>Removing hand-made logic cannot be reverted: %1.</source>
        <translation>Quitar lógica hecha a mano no se puede revertir: %1.</translation>
    </message>
    <message>
        <source>This removes parts of the Blueprint. A revert cannot bring back the values that placed copies had for them.</source>
        <translation>Esto quita partes del Blueprint. Revertir no recupera los valores que tenían para ellas las copias colocadas.</translation>
    </message>
    <message>
        <source>Make the Blueprint %1</source>
        <translation>Crear el Blueprint %1</translation>
    </message>
    <message>
        <source>Change the Blueprint %1</source>
        <translation>Cambiar el Blueprint %1</translation>
    </message>
    <message>
        <source>it was taken back</source>
        <translation>se retiró</translation>
    </message>
    <message>
        <source>it belongs to a new asset that stays</source>
        <translation>pertenece a un asset nuevo que se queda</translation>
    </message>
    <message>
        <source>%1, editable</source>
        <translation>%1, editable</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>built anew, with the same text</source>
        <translation>reconstruida, con el mismo texto</translation>
    </message>
    <message>
        <source>1 line removed</source>
        <translation>1 línea quitada</translation>
    </message>
    <message>
        <source>%1 lines removed</source>
        <translation>%1 líneas quitadas</translation>
    </message>
    <message>
        <source>1 line added</source>
        <translation>1 línea añadida</translation>
    </message>
    <message>
        <source>%1 lines added</source>
        <translation>%1 líneas añadidas</translation>
    </message>
    <message>
        <source>%1, %2 removed</source>
        <translation>%1, %2 menos</translation>
    </message>
    <message>
        <source>1 node removed</source>
        <translation>1 nodo quitado</translation>
    </message>
    <message>
        <source>%1 nodes removed</source>
        <translation>%1 nodos quitados</translation>
    </message>
    <message>
        <source>1 node added</source>
        <translation>1 nodo añadido</translation>
    </message>
    <message>
        <source>%1 nodes added</source>
        <translation>%1 nodos añadidos</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Blueprint</translation>
    </message>
    <message>
        <source>based on %1</source>
        <translation>basado en %1</translation>
    </message>
    <message>
        <source>Parent class</source>
        <translation>Clase padre</translation>
    </message>
    <message>
        <source>Editable</source>
        <translation>Editable</translation>
    </message>
    <message>
        <source>Local variable</source>
        <translation>Variable local</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>se añadió %1</translation>
    </message>
    <message>
        <source>Relative scale</source>
        <translation>Escala relativa</translation>
    </message>
    <message>
        <source>Play test: %1.</source>
        <translation>Prueba de juego: %1.</translation>
    </message>
    <message>
        <source>Play test</source>
        <translation>Prueba de juego</translation>
    </message>
    <message>
        <source>no checks</source>
        <translation>sin comprobaciones</translation>
    </message>
    <message>
        <source>the check held</source>
        <translation>la comprobación se cumplió</translation>
    </message>
    <message>
        <source>the check did not hold</source>
        <translation>la comprobación no se cumplió</translation>
    </message>
    <message>
        <source>%1 of %2 checks held</source>
        <translation>se cumplieron %1 de %2 comprobaciones</translation>
    </message>
    <message>
        <source>errors unknown</source>
        <translation>errores desconocidos</translation>
    </message>
    <message>
        <source>no errors</source>
        <translation>sin errores</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 error</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 errores</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Wait %1 s</source>
        <translation>Esperar %1 s</translation>
    </message>
    <message>
        <source>Move the player to %1</source>
        <translation>Llevar al jugador a %1</translation>
    </message>
    <message>
        <source>Hold %1 for %2 s</source>
        <translation>Mantener %1 durante %2 s</translation>
    </message>
    <message>
        <source>Take a picture</source>
        <translation>Tomar una imagen</translation>
    </message>
    <message>
        <source>### Change %1: %2</source>
        <translation>### Cambio %1: %2</translation>
    </message>
    <message>
        <source>The editor could not open %1. %2</source>
        <translation>El editor no pudo abrir %1. %2</translation>
    </message>
    <message>
        <source>Edit the Blueprint %1</source>
        <translation>Editar el Blueprint %1</translation>
    </message>
    <message>
        <source>Play the level to test it</source>
        <translation>Jugar el nivel para probarlo</translation>
    </message>
    <message>
        <source>Class defaults</source>
        <translation>Valores por defecto de la clase</translation>
    </message>
    <message>
        <source>Class settings</source>
        <translation>Ajustes de la clase</translation>
    </message>
    <message>
        <source>New Blueprint</source>
        <translation>Blueprint nuevo</translation>
    </message>
    <message>
        <source>Not all was applied.</source>
        <translation>No se aplicó todo.</translation>
    </message>
    <message>
        <source>Partly reverted.</source>
        <translation>Revertido en parte.</translation>
    </message>
    <message>
        <source>Hide the changes to %1</source>
        <translation>Ocultar los cambios de %1</translation>
    </message>
    <message>
        <source>Show the changes to %1</source>
        <translation>Mostrar los cambios de %1</translation>
    </message>
    <message>
        <source>Compiles</source>
        <translation>Compila</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>1 placed copy</source>
        <translation>1 copia colocada</translation>
    </message>
    <message>
        <source>%L1 placed copies</source>
        <translation>%L1 copias colocadas</translation>
    </message>
    <message>
        <source>More lines: %L1</source>
        <translation>Más líneas: %L1</translation>
    </message>
    <message>
        <source>%1. An export has them all.</source>
        <translation>%1. Una exportación las incluye todas.</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Did not hold</source>
        <translation>No se cumplió</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Se cumplió</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>%1 holds more than %2 assets, and what uses them was not looked up.</source>
        <translation>%1 contiene más de %2 assets, y no se ha consultado qué los usa.</translation>
    </message>
    <message>
        <source>The editor did not tell what uses %1.</source>
        <translation>El editor no ha dicho qué usa %1.</translation>
    </message>
    <message>
        <source>%1 is used by %2.</source>
        <translation>%1 se usa en %2.</translation>
    </message>
    <message>
        <source>Actors of the open level that use %1: %2.</source>
        <translation>Actores del nivel abierto que usan %1: %2.</translation>
    </message>
    <message>
        <source>Unsaved actors may use it: %1.</source>
        <translation>Puede que lo usen actores sin guardar: %1.</translation>
    </message>
    <message>
        <source>No redirector stayed.</source>
        <translation>No ha quedado ningún redirector.</translation>
    </message>
    <message>
        <source>A redirector stayed for %1.</source>
        <translation>Ha quedado un redirector para %1.</translation>
    </message>
    <message>
        <source>These users must be saved: %1.</source>
        <translation>Hay que guardar estos assets, que lo usan: %1.</translation>
    </message>
    <message>
        <source>Fix Up Redirectors in the Content Browser saves the users and clears the old path. Until then the move cannot be taken back.</source>
        <translation>Fix Up Redirectors, en el Content Browser, guarda los assets que lo usan y libera la ruta antigua. Hasta entonces no se puede revertir el traslado.</translation>
    </message>
    <message>
        <source>%1 has been moved meanwhile</source>
        <translation>%1 se ha movido entretanto</translation>
    </message>
    <message>
        <source>a redirector is at %1. In the Content Browser, choose Fix Up Redirectors on its folder, and then try again</source>
        <translation>hay un redirector en %1. En el Content Browser, elige Fix Up Redirectors en su carpeta y vuelve a intentarlo</translation>
    </message>
    <message>
        <source>something else is at %1 now</source>
        <translation>ahora hay otra cosa en %1</translation>
    </message>
    <message>
        <source>a folder may have the path %1 too, and would be moved instead</source>
        <translation>puede que una carpeta tenga también la ruta %1, y se movería en su lugar</translation>
    </message>
    <message>
        <source>the editor would not move it, as when a project setting names the asset</source>
        <translation>el editor no ha querido moverlo, como ocurre cuando un ajuste del proyecto nombra el asset</translation>
    </message>
    <message>
        <source>a redirector stayed</source>
        <translation>ha quedado un redirector</translation>
    </message>
    <message>
        <source>it is no longer at %1</source>
        <translation>ya no está en %1</translation>
    </message>
    <message>
        <source>writing the row %1 was cut off, and what it holds may be your own work</source>
        <translation>la escritura de la fila %1 se interrumpió, y lo que contiene puede ser trabajo tuyo</translation>
    </message>
    <message>
        <source>another row is named %1 now</source>
        <translation>ahora otra fila se llama %1</translation>
    </message>
    <message>
        <source>the row %1 has been changed since</source>
        <translation>la fila %1 ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>the table no longer has %1</source>
        <translation>la tabla ya no tiene %1</translation>
    </message>
    <message>
        <source>The rows that are back now stand at the end of their table: %1</source>
        <translation>Las filas recuperadas están ahora al final de su tabla: %1</translation>
    </message>
    <message>
        <source>its rows cannot be read</source>
        <translation>no se pueden leer sus filas</translation>
    </message>
    <message>
        <source>Make the widget %1</source>
        <translation>Crear el widget %1</translation>
    </message>
    <message>
        <source>Change the widget %1</source>
        <translation>Cambiar el widget %1</translation>
    </message>
    <message>
        <source>This removes widgets. A revert cannot bring back their bindings or animation tracks.</source>
        <translation>Esto elimina widgets. Revertir no recupera sus enlaces ni sus pistas de animación.</translation>
    </message>
    <message>
        <source>This turn changes %1 assets, and more than %2 is risky.</source>
        <translation>Este turno cambia %1 assets, y más de %2 es arriesgado.</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>copias</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>Widget</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Is variable</source>
        <translation>Es variable</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>unwired</source>
        <translation>sin conectar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>removed %1, was %2</source>
        <translation>se quitó %1, era %2</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1, era %2</translation>
    </message>
    <message>
        <source>New material</source>
        <translation>Material nuevo</translation>
    </message>
    <message>
        <source>New widget</source>
        <translation>Widget nuevo</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>The editor&apos;s search may skip folders named Actors, such as %1. An asset there is found only by its whole name.</source>
        <translation>La búsqueda del editor puede omitir las carpetas llamadas Actors, como %1. Un asset que esté ahí solo se encuentra por su nombre completo.</translation>
    </message>
    <message>
        <source>Unused means that no saved asset and no loaded actor names it. Project settings, code and other unsaved work cannot be seen.</source>
        <translation>Sin usar significa que no lo nombra ningún asset guardado ni ningún actor cargado. No se ven los ajustes del proyecto, el código ni otro trabajo sin guardar.</translation>
    </message>
    <message>
        <source>The editor did not tell what uses these, so they are left out: %1.</source>
        <translation>El editor no ha dicho qué usa estos, así que se omiten: %1.</translation>
    </message>
    <message>
        <source>A move may then leave a redirector, which blocks the way back, or make the editor save the users.</source>
        <translation>Moverlo puede dejar un redirector, que impide volver atrás, o hacer que el editor guarde los assets que lo usan.</translation>
    </message>
    <message>
        <source>%1 assets</source>
        <translation>%1 assets</translation>
    </message>
    <message>
        <source>Make %1 by copying</source>
        <translation>Crear %1 como copia</translation>
    </message>
    <message>
        <source>Move or rename %1</source>
        <translation>Mover o renombrar %1</translation>
    </message>
    <message>
        <source>Change assets</source>
        <translation>Cambiar assets</translation>
    </message>
    <message>
        <source>Find assets</source>
        <translation>Buscar assets</translation>
    </message>
    <message>
        <source>its node is gone</source>
        <translation>su nodo ya no existe</translation>
    </message>
    <message>
        <source>an output of the material still uses it</source>
        <translation>una salida del material todavía lo usa</translation>
    </message>
    <message>
        <source>its node stays, unused</source>
        <translation>su nodo se queda, sin usar</translation>
    </message>
    <message>
        <source>Its nodes have different values.</source>
        <translation>Sus nodos tienen valores distintos.</translation>
    </message>
    <message>
        <source>Change the material %1</source>
        <translation>Cambiar el material %1</translation>
    </message>
    <message>
        <source>%1 is open in the Material Editor, which shows a copy. Close it without applying and open it again, or Apply will overwrite this change.</source>
        <translation>%1 está abierto en el Material Editor, que muestra una copia. Ciérralo sin aplicar y vuelve a abrirlo, o Apply sobrescribirá este cambio.</translation>
    </message>
    <message>
        <source>%1 is not there</source>
        <translation>%1 no está</translation>
    </message>
    <message>
        <source>%1 has been moved since</source>
        <translation>%1 se ha movido desde entonces</translation>
    </message>
    <message>
        <source>the layout of %1 has been changed since</source>
        <translation>la disposición de %1 ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>%1 lies in %2</source>
        <translation>%1 está dentro de %2</translation>
    </message>
    <message>
        <source>another widget is named %1 now</source>
        <translation>ahora otro widget se llama %1</translation>
    </message>
    <message>
        <source>%1 may have been renamed to %2</source>
        <translation>puede que %1 se llame ahora %2</translation>
    </message>
    <message>
        <source>The widgets that are back have lost any bindings and animation tracks: %1</source>
        <translation>Los widgets recuperados han perdido sus enlaces y pistas de animación: %1</translation>
    </message>
    <message>
        <source>its widgets cannot be read</source>
        <translation>no se pueden leer sus widgets</translation>
    </message>
    <message>
        <source>%1 is the root</source>
        <translation>%1 es la raíz</translation>
    </message>
    <message>
        <source>%1 would lie inside itself</source>
        <translation>%1 quedaría dentro de sí mismo</translation>
    </message>
    <message>
        <source>%1 holds only one widget, and has %2</source>
        <translation>%1 solo admite un widget, y ya tiene %2</translation>
    </message>
    <message>
        <source>%1 cannot hold other widgets</source>
        <translation>%1 no puede contener otros widgets</translation>
    </message>
    <message>
        <source>%1 fills a named slot, or has components or rules of navigation</source>
        <translation>%1 ocupa un slot con nombre, o tiene componentes o reglas de navegación</translation>
    </message>
    <message>
        <source>Edit the material %1</source>
        <translation>Editar el material %1</translation>
    </message>
    <message>
        <source>Edit the widget %1</source>
        <translation>Editar el widget %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>How %1 looks now</source>
        <translation>Aspecto actual de %1</translation>
    </message>
    <message>
        <source>Ask in any language. You see what changes, and can take back what was done to actors and assets.</source>
        <translation>Pide en cualquier idioma. Ves lo que cambia y puedes revertir lo hecho a actores y assets.</translation>
    </message>
    <message>
        <source>its old nodes have been changed or removed, and cannot be built again. %1</source>
        <translation>sus nodos anteriores han cambiado o se han quitado, y no se pueden reconstruir. %1</translation>
    </message>
    <message>
        <source>Any such user may need saving.</source>
        <translation>Puede que haya que guardar los que lo usen.</translation>
    </message>
    <message>
        <source>Callsheet cannot start</source>
        <translation>Callsheet no puede iniciarse</translation>
    </message>
    <message>
        <source>%1 does not compile now.</source>
        <translation>%1 ya no compila.</translation>
    </message>
    <message>
        <source>Compiling wiped the value of %1.</source>
        <translation>Al compilar se borró el valor de %1.</translation>
    </message>
    <message>
        <source>The name is taken by a member of the parent class.</source>
        <translation>Un miembro de la clase padre ya tiene ese nombre.</translation>
    </message>
    <message>
        <source>%1 is back without its %2.</source>
        <translation>%1 ha vuelto sin su %2.</translation>
    </message>
    <message>
        <source>%1 could not be made editable.</source>
        <translation>No se pudo hacer editable %1.</translation>
    </message>
    <message>
        <source>%1 now takes the place of %2&apos;s own, which no longer runs here. No tool can call it: the user can, with Add Call to Parent Function.</source>
        <translation>%1 sustituye ahora al de %2, que ya no se ejecuta aquí. Ninguna herramienta puede llamarlo: tú sí, con Add Call to Parent Function.</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 ya no está.</translation>
    </message>
    <message>
        <source>%1 is no longer there, or is not loaded.</source>
        <translation>%1 ya no está, o no está cargado.</translation>
    </message>
    <message>
        <source>%1 could not be read again.</source>
        <translation>No se pudo volver a leer %1.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>%1 lost its own materials with its mesh.</source>
        <translation>%1 perdió sus materiales propios con su malla.</translation>
    </message>
    <message>
        <source>the editor kept %1</source>
        <translation>el editor mantuvo %1</translation>
    </message>
    <message>
        <source>Will be rebuilt</source>
        <translation>Se reconstruirá</translation>
    </message>
    <message>
        <source>Will be removed</source>
        <translation>Se quitará</translation>
    </message>
    <message>
        <source>Will be redone</source>
        <translation>Se rehará</translation>
    </message>
    <message>
        <source>Back to the old values</source>
        <translation>Vuelve a los valores anteriores</translation>
    </message>
    <message>
        <source>the %1 of %2 was changed meanwhile.</source>
        <translation>entretanto ha cambiado %1 de %2.</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>en curso</translation>
    </message>
    <message>
        <source>around %1</source>
        <translation>en torno a %1</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>cabeceo</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>guiñada</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>alabeo</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>Sobrescribir %1</translation>
    </message>
    <message>
        <source>That cannot be done here. %1</source>
        <translation>Eso no se puede hacer aquí. %1</translation>
    </message>
    <message>
        <source>No longer there, or renamed: %1.</source>
        <translation>Ya no están, o han cambiado de nombre: %1.</translation>
    </message>
    <message>
        <source>Changed since, and so left alone: %1.</source>
        <translation>Se han dejado como están, porque han cambiado desde entonces: %1.</translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation>Reintentar %1</translation>
    </message>
    <message>
        <source>Nothing is left to retry.</source>
        <translation>No queda nada por reintentar.</translation>
    </message>
    <message>
        <source>No free place was found for %1, which stayed.</source>
        <translation>No se encontró sitio libre para %1, que no se movieron.</translation>
    </message>
    <message>
        <source>There is nothing to shuffle: all of these actors have been moved or removed since.</source>
        <translation>No hay nada que barajar: todos estos actores se han movido o quitado desde entonces.</translation>
    </message>
    <message>
        <source>Shuffle %1</source>
        <translation>Barajar %1</translation>
    </message>
    <message>
        <source>An actor that this job went by is no longer there.</source>
        <translation>Un actor en el que se basaba este trabajo ya no está.</translation>
    </message>
    <message>
        <source>%1 went with the actor that it was attached to.</source>
        <translation>%1 se eliminó con el actor al que estaba unido.</translation>
    </message>
    <message>
        <source>Saving may skip %1 until it is moved.</source>
        <translation>Puede que %1 no se guarde hasta que se mueva.</translation>
    </message>
    <message>
        <source>There is no ground below %1, so it was not dropped. It may be under the ground.</source>
        <translation>No hay suelo debajo de %1, así que no se dejó caer. Puede que esté bajo el suelo.</translation>
    </message>
    <message>
        <source>Only %1 fit on the line at that spacing.</source>
        <translation>Con esa separación solo caben %1 en la línea.</translation>
    </message>
    <message>
        <source>The size of %1 is not known until one is in the level, so it was laid out as a point. Check for overlaps.</source>
        <translation>El tamaño de %1 no se conoce hasta que haya uno en el nivel, así que se dispuso como un punto. Comprueba que no haya solapamientos.</translation>
    </message>
    <message>
        <source>%1 was placed earlier, but may lack its folder or its properties.</source>
        <translation>%1 se colocó antes, pero puede que le falten la carpeta o las propiedades.</translation>
    </message>
    <message>
        <source>Without a `step` or a `jitter`, the actors all stand in one place.</source>
        <translation>Sin `step` ni `jitter`, todos los actores quedan en el mismo sitio.</translation>
    </message>
    <message>
        <source>Only %1 of %2 fit there without overlapping.</source>
        <translation>Solo caben %1 de %2 sin solaparse.</translation>
    </message>
    <message>
        <source>Exposure limits can black out the view. Capture the viewport to check.</source>
        <translation>Los límites de exposición pueden dejar la vista en negro. Captura el viewport para comprobarlo.</translation>
    </message>
    <message>
        <source>%1 still differs from %2 in: %3.</source>
        <translation>%1 aún difiere de %2 en: %3.</translation>
    </message>
    <message>
        <source>No output uses the parameter %1, so it has no effect.</source>
        <translation>Ninguna salida usa el parámetro %1, así que no tiene efecto.</translation>
    </message>
    <message>
        <source>The material is unlit, so base_color does not show. Its colour is its emissive.</source>
        <translation>El material no recibe luz, así que base_color no se ve. Su color es el emisivo.</translation>
    </message>
    <message>
        <source>opacity_mask counts only while the blend mode is Masked.</source>
        <translation>opacity_mask solo cuenta con el modo de mezcla Masked.</translation>
    </message>
    <message>
        <source>## The recipe %1, %2</source>
        <translation>## La receta %1, %2</translation>
    </message>
    <message>
        <source>A recipe &quot;%1&quot; is kept for all projects already.</source>
        <translation>Ya hay una receta &quot;%1&quot; para todos los proyectos.</translation>
    </message>
    <message>
        <source>a parameter needs a &quot;name&quot;, a &quot;default&quot; and one of these as its &quot;type&quot;: %1.</source>
        <translation>un parámetro necesita &quot;name&quot;, &quot;default&quot; y uno de estos como &quot;type&quot;: %1.</translation>
    </message>
    <message>
        <source>the default of %1 must be %2.</source>
        <translation>el valor predeterminado de %1 debe ser %2.</translation>
    </message>
    <message>
        <source>two parameters are called %1.</source>
        <translation>hay dos parámetros llamados %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the &quot;parameters&quot;.</source>
        <translation>&quot;%1&quot; no está entre los &quot;parameters&quot;.</translation>
    </message>
    <message>
        <source>a recipe needs &quot;version&quot;: 1, or 2 with parameters.</source>
        <translation>una receta necesita &quot;version&quot;: 1, o 2 si tiene parámetros.</translation>
    </message>
    <message>
        <source>%1 cannot stand here. A parameter stands for one plain value, and never for a formula or a script.</source>
        <translation>%1 no puede ir aquí. Un parámetro representa un valor simple, nunca una fórmula ni un script.</translation>
    </message>
    <message>
        <source>no call uses the parameter %1.</source>
        <translation>ninguna llamada usa el parámetro %1.</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>No tiene ninguno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a parameter. Use up to 60 characters, with a letter and without =.</source>
        <translation>&quot;%1&quot; no sirve como nombre de parámetro. Usa hasta 60 caracteres, con alguna letra y sin =.</translation>
    </message>
    <message>
        <source>The recipe has no value &quot;%1&quot; that can be a parameter.</source>
        <translation>La receta no tiene ningún valor &quot;%1&quot; que pueda ser un parámetro.</translation>
    </message>
    <message>
        <source>%1 is given twice. Give it once.</source>
        <translation>%1 aparece dos veces. Indícalo una sola vez.</translation>
    </message>
    <message>
        <source>Two different values are called %1. Give each a name of its own.</source>
        <translation>Hay dos valores distintos llamados %1. Dale a cada uno su propio nombre.</translation>
    </message>
    <message>
        <source>The recipe has no parameter &quot;%1&quot;.</source>
        <translation>La receta no tiene el parámetro &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>the result of step %1</source>
        <translation>lo obtenido en el paso %1</translation>
    </message>
    <message>
        <source>a number, such as 1.5</source>
        <translation>un número, como 1.5</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a colour, such as #ff8800 or 1, 0.5, 0</source>
        <translation>un color, como #ff8800 o 1, 0.5, 0</translation>
    </message>
    <message>
        <source>three numbers, such as 100, 0, 50</source>
        <translation>tres números, como 100, 0, 50</translation>
    </message>
    <message>
        <source>one line of plain text, which is neither JSON nor a step&apos;s result such as $1</source>
        <translation>una línea de texto simple, que no sea JSON ni el resultado de un paso, como $1</translation>
    </message>
    <message>
        <source>%1 takes %2. &quot;%3&quot; is not that.</source>
        <translation>%1 necesita %2. &quot;%3&quot; no lo es.</translation>
    </message>
    <message>
        <source>Turn on the editor&apos;s MCP server</source>
        <translation>Activar el servidor MCP del editor</translation>
    </message>
    <message>
        <source>Callsheet talks to the editor through it. It starts when you open the project.</source>
        <translation>Callsheet lo usa para hablar con el editor. Se inicia al abrir el proyecto.</translation>
    </message>
    <message>
        <source>Turn on Python in the editor</source>
        <translation>Activar Python en el editor</translation>
    </message>
    <message>
        <source>The model can then look up the editor&apos;s Python API, and write scripts.</source>
        <translation>Así el modelo puede consultar la API de Python del editor y escribir scripts.</translation>
    </message>
    <message>
        <source>Install Callsheet&apos;s plugin</source>
        <translation>Instalar el plugin de Callsheet</translation>
    </message>
    <message>
        <source>It runs those scripts, and makes large edits quick. It needs no compiler.</source>
        <translation>Ejecuta esos scripts y acelera los cambios grandes. No necesita compilador.</translation>
    </message>
    <message>
        <source>The files of Callsheet&apos;s plugin, in %1:</source>
        <translation>Los archivos del plugin de Callsheet, en %1:</translation>
    </message>
    <message>
        <source>%1 has lost its %2.</source>
        <translation>%1 ha perdido su %2.</translation>
    </message>
    <message>
        <source>Make the selected lights warmer and a little dimmer</source>
        <translation>Haz las luces seleccionadas más cálidas y un poco más tenues</translation>
    </message>
    <message>
        <source>Give the selected lights the same brightness</source>
        <translation>Da el mismo brillo a las luces seleccionadas</translation>
    </message>
    <message>
        <source>Drop the selected actors to the floor</source>
        <translation>Baja al suelo los actores seleccionados</translation>
    </message>
    <message>
        <source>Give the selected actors a slightly random turn and size</source>
        <translation>Varía un poco al azar el giro y el tamaño de los actores seleccionados</translation>
    </message>
    <message>
        <source>Put the selected actors in a folder of their own</source>
        <translation>Pon los actores seleccionados en su propia carpeta</translation>
    </message>
    <message>
        <source>Make %1 warmer and a little dimmer</source>
        <translation>Haz la luz de %1 más cálida y un poco más tenue</translation>
    </message>
    <message>
        <source>Make %1 twice as thick</source>
        <translation>Duplica la densidad de %1</translation>
    </message>
    <message>
        <source>Put a warm light above %1</source>
        <translation>Pon una luz cálida encima de %1</translation>
    </message>
    <message>
        <source>Make a row of five copies of %1</source>
        <translation>Haz una fila de cinco copias de %1</translation>
    </message>
    <message>
        <source>Tell me how %1 is set up</source>
        <translation>Explícame la configuración de %1</translation>
    </message>
    <message>
        <source>Halve the brightness of the %1 lights</source>
        <translation>Reduce a la mitad el brillo de las luces %1</translation>
    </message>
    <message>
        <source>Make it a misty sunset</source>
        <translation>Haz que sea un atardecer con niebla</translation>
    </message>
    <message>
        <source>Make it a warm sunset</source>
        <translation>Haz que sea un atardecer cálido</translation>
    </message>
    <message>
        <source>Add a sun, a sky and some fog</source>
        <translation>Añade un sol, un cielo y algo de niebla</translation>
    </message>
    <message>
        <source>Find anything that floats or is sunk into the ground</source>
        <translation>Busca lo que flote o esté hundido en el suelo</translation>
    </message>
    <message>
        <source>Block out a room with a doorway</source>
        <translation>Haz el blockout de una sala con una puerta</translation>
    </message>
    <message>
        <source>Describe this level</source>
        <translation>Describe este nivel</translation>
    </message>
    <message>
        <source>The editor was closed before it had saved, and has lost some of this conversation&apos;s work.</source>
        <translation>El editor se cerró sin guardar y ha perdido parte del trabajo de esta conversación.</translation>
    </message>
    <message>
        <source>lost when the editor closed</source>
        <translation>se perdió al cerrarse el editor</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Omitidos: %1.</translation>
    </message>
    <message>
        <source>Stopped part of the way.</source>
        <translation>Se detuvo a medias.</translation>
    </message>
    <message>
        <source>Call %1 left nothing to retry or shuffle.</source>
        <translation>La llamada %1 no dejó nada que reintentar ni barajar.</translation>
    </message>
    <message>
        <source>Nothing needed changing.</source>
        <translation>No hizo falta cambiar nada.</translation>
    </message>
    <message>
        <source>That change is no longer in effect, so it cannot be tweaked.</source>
        <translation>Ese cambio ya no está en vigor, así que no se puede ajustar.</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Run a recipe</source>
        <translation>Ejecutar una receta</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The recipe is in %1.</source>
        <translation>La receta está en %1.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>A name for the recipe</source>
        <translation>Un nombre para la receta</translation>
    </message>
    <message>
        <source>Keep for all projects</source>
        <translation>Guardar para todos los proyectos</translation>
    </message>
    <message>
        <source>No project is known to keep it in.</source>
        <translation>No se conoce ningún proyecto donde guardarla.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>These are its steps. Tick the values to ask for each time that it runs. To rename a ticked value, double-click it or press F2.</source>
        <translation>Estos son sus pasos. Marca los valores que debe pedir cada vez que se ejecute. Para renombrar un valor marcado, haz doble clic o pulsa F2.</translation>
    </message>
    <message>
        <source>The history no longer has this picture, since it keeps only the latest.</source>
        <translation>El historial ya no tiene esta imagen, porque solo conserva las más recientes.</translation>
    </message>
    <message>
        <source>Started by you</source>
        <translation>Iniciado por ti</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1: añadido</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1: eliminado</translation>
    </message>
    <message>
        <source>In progress…</source>
        <translation>En curso…</translation>
    </message>
    <message>
        <source>It was so already.</source>
        <translation>Ya estaba así.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer %1</translation>
    </message>
    <message>
        <source>Unfold the card</source>
        <translation>Desplegar la tarjeta</translation>
    </message>
    <message>
        <source>Fold the card</source>
        <translation>Plegar la tarjeta</translation>
    </message>
    <message>
        <source>%L1 not made</source>
        <translation>%L1 sin hacer</translation>
    </message>
    <message>
        <source>showing Before</source>
        <translation>mostrando Antes</translation>
    </message>
    <message>
        <source>Redo all</source>
        <translation>Rehacer todo</translation>
    </message>
    <message>
        <source>The work stopped before it got to %1.</source>
        <translation>El trabajo se detuvo antes de llegar a %1.</translation>
    </message>
    <message>
        <source>Changed in the editor meanwhile, and so skipped: %1.</source>
        <translation>Se omitieron porque cambiaron en el editor mientras tanto: %1.</translation>
    </message>
    <message>
        <source>The editor did not answer for %1.</source>
        <translation>El editor no respondió para %1.</translation>
    </message>
    <message>
        <source>The editor did not take the values of %1.</source>
        <translation>El editor no aceptó los valores de %1.</translation>
    </message>
    <message>
        <source>The editor did not place %1.</source>
        <translation>El editor no colocó %1.</translation>
    </message>
    <message>
        <source>The editor did not delete %1.</source>
        <translation>El editor no eliminó %1.</translation>
    </message>
    <message>
        <source>The editor kept the %1 of %2.</source>
        <translation>El editor no cambió «%1» de %2.</translation>
    </message>
    <message>
        <source>Retry the one that failed</source>
        <translation>Reintentar el que falló</translation>
    </message>
    <message>
        <source>Retry the one that is left</source>
        <translation>Reintentar el que falta</translation>
    </message>
    <message>
        <source>Retry the %L1 that failed</source>
        <translation>Reintentar los %L1 que fallaron</translation>
    </message>
    <message>
        <source>Retry the %L1 that are left</source>
        <translation>Reintentar los %L1 que faltan</translation>
    </message>
    <message>
        <source>Laid out at random.</source>
        <translation>Repartido al azar.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Make the lost change again</source>
        <translation>Rehacer el cambio perdido</translation>
    </message>
    <message>
        <source>Make the %L1 lost changes again</source>
        <translation>Rehacer los %L1 cambios perdidos</translation>
    </message>
    <message>
        <source>Go back to before this</source>
        <translation>Volver a antes de esto</translation>
    </message>
    <message>
        <source>Wipe between before and after with the pointer or the arrow keys</source>
        <translation>Desliza entre el antes y el después con el puntero o las flechas</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Attach the picture from before</source>
        <translation>Adjuntar la imagen de antes</translation>
    </message>
    <message>
        <source>Attach the picture from after</source>
        <translation>Adjuntar la imagen de después</translation>
    </message>
    <message>
        <source>Cards can keep a picture from before and after, which goes to no model. Repeated captures have been known to hang an editor.</source>
        <translation>Las tarjetas pueden guardar una imagen de antes y otra de después, que no van a ningún modelo. Las capturas repetidas han llegado a bloquear un editor.</translation>
    </message>
    <message>
        <source>Keep pictures</source>
        <translation>Guardar imágenes</translation>
    </message>
    <message>
        <source>No, and don&apos;t ask again</source>
        <translation>No, y no volver a preguntar</translation>
    </message>
    <message>
        <source>Pictures are kept from your next message on. Settings can switch them off.</source>
        <translation>Las imágenes se guardan a partir de tu próximo mensaje. Puedes desactivarlas en Ajustes.</translation>
    </message>
    <message>
        <source>The editor gave no picture, so pictures are paused.</source>
        <translation>El editor no dio ninguna imagen, así que las imágenes están en pausa.</translation>
    </message>
    <message>
        <source>Resume pictures</source>
        <translation>Reanudar las imágenes</translation>
    </message>
    <message>
        <source>Switch pictures off</source>
        <translation>Desactivar las imágenes</translation>
    </message>
    <message>
        <source>Amount of the change to %1</source>
        <translation>Cantidad del cambio de %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>More examples</source>
        <translation>Más ejemplos</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>El archivo no se guardó</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendados</translation>
    </message>
    <message>
        <source>More from %1</source>
        <translation>Más de %1</translation>
    </message>
    <message>
        <source>Lost when the editor closed.</source>
        <translation>Se perdió al cerrarse el editor.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>you took it out of the plan</source>
        <translation>lo quitaste del plan</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>detenidos: %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>deletes actors</source>
        <translation>elimina actores</translation>
    </message>
    <message>
        <source>deletes 1 actor</source>
        <translation>elimina 1 actor</translation>
    </message>
    <message>
        <source>deletes %1 actors</source>
        <translation>elimina %1 actores</translation>
    </message>
    <message>
        <source>can do anything</source>
        <translation>puede hacer cualquier cosa</translation>
    </message>
    <message>
        <source>can&apos;t be reverted</source>
        <translation>no se puede revertir</translation>
    </message>
    <message>
        <source>may delete or replace work</source>
        <translation>puede eliminar o reemplazar trabajo</translation>
    </message>
    <message>
        <source>asks when its turn comes</source>
        <translation>preguntará cuando le toque</translation>
    </message>
    <message>
        <source>Tweaked values put back: %1.</source>
        <translation>Valores ajustados repuestos: %1.</translation>
    </message>
    <message>
        <source>Callsheet changed it again later, and that change must be reverted first</source>
        <translation>Callsheet volvió a cambiarlo después, y antes hay que revertir ese cambio</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Another agent</source>
        <translation>Otro agente</translation>
    </message>
    <message>
        <source>Look at the project</source>
        <translation>Ver el proyecto</translation>
    </message>
    <message>
        <source>List the editor&apos;s toolsets</source>
        <translation>Listar los grupos de herramientas del editor</translation>
    </message>
    <message>
        <source>Find tools: %1</source>
        <translation>Buscar herramientas: %1</translation>
    </message>
    <message>
        <source>%1 is Callsheet itself, and was left out.</source>
        <translation>%1 es el propio Callsheet y se ha omitido.</translation>
    </message>
    <message>
        <source>The editor is still busy with a call of another Callsheet. A dialog may be open in it.</source>
        <translation>El editor sigue ocupado con una llamada de otro Callsheet. Puede que tenga un diálogo abierto.</translation>
    </message>
    <message>
        <source>A call of this turn uses what an earlier turn found, so it cannot be made again by itself. Have the agent do the job in one go, and save that.</source>
        <translation>Una llamada de este turno usa lo que encontró un turno anterior, así que no se puede repetir por sí sola. Pide al agente que haga el trabajo de una vez y guarda ese turno.</translation>
    </message>
    <message>
        <source>Add these lines to %1 in your home folder, and start %2 again.</source>
        <translation>Añade estas líneas a %1, en tu carpeta personal, y vuelve a iniciar %2.</translation>
    </message>
    <message>
        <source>Put these lines into %1 in your project&apos;s folder, beside any servers that it has, and start %2 again.</source>
        <translation>Pon estas líneas en %1, en la carpeta de tu proyecto, junto a los servidores que ya tenga, y vuelve a iniciar %2.</translation>
    </message>
    <message>
        <source>Vertex AI with a cloud project needs gcloud, which was not found. Put it on the PATH, or install it from https://cloud.google.com/sdk/docs/install, then run: gcloud auth login</source>
        <translation>Vertex AI con un proyecto en la nube necesita gcloud, que no se encontró. Ponlo en el PATH, o instálalo desde https://cloud.google.com/sdk/docs/install y ejecuta: gcloud auth login</translation>
    </message>
    <message>
        <source>Line %1: %2. Write each \ of a path as \\ or /.</source>
        <translation>Línea %1: %2. Escribe cada \ de una ruta como \\ o /.</translation>
    </message>
    <message>
        <source>Load the model with a context of at least %L1 tokens: OLLAMA_CONTEXT_LENGTH for Ollama, or the slider in its desktop app, which overrides that; Context Length in LM Studio; --ctx-size for llama.cpp; --max-model-len for vLLM.</source>
        <translation>Carga el modelo con un contexto de al menos %L1 tokens: OLLAMA_CONTEXT_LENGTH en Ollama, o el deslizador de su aplicación de escritorio, que tiene prioridad; Context Length en LM Studio; --ctx-size en llama.cpp; --max-model-len en vLLM.</translation>
    </message>
    <message>
        <source>The server cut the request short to fit its context, so the model&apos;s answer was not used.</source>
        <translation>El servidor recortó la solicitud para que cupiera en su contexto, así que no se usó la respuesta del modelo.</translation>
    </message>
    <message>
        <source>%1 does not accept its own earlier reasoning. Start a new conversation. It said: %2</source>
        <translation>%1 no acepta su propio razonamiento anterior. Empieza una conversación nueva. Dijo: %2</translation>
    </message>
    <message>
        <source>Callsheet itself asks %1 for hosts that do not train on your project, and this model has none that fits that and your account&apos;s privacy settings. Choose another model. It said: %2</source>
        <translation>El propio Callsheet pide a %1 servidores que no entrenen con tu proyecto, y este modelo no tiene ninguno que cumpla eso y los ajustes de privacidad de tu cuenta. Elige otro modelo. Dijo: %2</translation>
    </message>
    <message>
        <source>Your project would go to %1 over plain HTTP, where others on the internet can read it. Use an https address, or allow plain HTTP: in the provider&apos;s settings, or with --allow-plain-http.</source>
        <translation>Tu proyecto iría a %1 por HTTP sin cifrar, donde otros pueden leerlo en internet. Usa una dirección https, o permite HTTP sin cifrar: en los ajustes del proveedor o con --allow-plain-http.</translation>
    </message>
    <message>
        <source>Works, with and without the plugin.</source>
        <translation>Funciona, con y sin el plugin.</translation>
    </message>
    <message>
        <source>Works.</source>
        <translation>Funciona.</translation>
    </message>
    <message>
        <source>Does not work. %1</source>
        <translation>No funciona. %1</translation>
    </message>
    <message>
        <source>Works only without the plugin. %1</source>
        <translation>Solo funciona sin el plugin. %1</translation>
    </message>
    <message>
        <source>Works only with the plugin. %1</source>
        <translation>Solo funciona con el plugin. %1</translation>
    </message>
    <message>
        <source>%1 is now switched off for this version of Unreal. To use it anyway, tick it in the Tools tab.</source>
        <translation>%1 queda desactivada para esta versión de Unreal. Para usarla de todos modos, márcala en la pestaña Herramientas.</translation>
    </message>
    <message>
        <source>Finding actors</source>
        <translation>Buscar actores</translation>
    </message>
    <message>
        <source>Changing actors</source>
        <translation>Cambiar actores</translation>
    </message>
    <message>
        <source>Placing actors</source>
        <translation>Colocar actores</translation>
    </message>
    <message>
        <source>Deleting actors</source>
        <translation>Eliminar actores</translation>
    </message>
    <message>
        <source>Making materials</source>
        <translation>Crear materiales</translation>
    </message>
    <message>
        <source>Painting actors</source>
        <translation>Pintar actores</translation>
    </message>
    <message>
        <source>Reading assets</source>
        <translation>Leer recursos</translation>
    </message>
    <message>
        <source>Finding assets</source>
        <translation>Buscar recursos</translation>
    </message>
    <message>
        <source>Changing assets</source>
        <translation>Cambiar recursos</translation>
    </message>
    <message>
        <source>Making Blueprints</source>
        <translation>Crear Blueprints</translation>
    </message>
    <message>
        <source>Making widgets</source>
        <translation>Crear widgets</translation>
    </message>
    <message>
        <source>Play tests</source>
        <translation>Pruebas de juego</translation>
    </message>
    <message>
        <source>Taking changes back</source>
        <translation>Revertir cambios</translation>
    </message>
    <message>
        <source>The self-test did not reach its end.</source>
        <translation>La autoprueba no llegó al final.</translation>
    </message>
    <message>
        <source>Callsheet&apos;s tools work in this editor.</source>
        <translation>Las herramientas de Callsheet funcionan en este editor.</translation>
    </message>
    <message>
        <source>Not everything works in this editor.</source>
        <translation>No todo funciona en este editor.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>%1, without Callsheet&apos;s plugin.</source>
        <translation>%1, sin el plugin de Callsheet.</translation>
    </message>
    <message>
        <source>Set up the project to add the plugin, which makes large jobs faster.</source>
        <translation>Configura el proyecto para añadir el plugin, que acelera los trabajos grandes.</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Autoprueba</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>All that the test made is removed.</source>
        <translation>Se eliminó todo lo que creó la prueba.</translation>
    </message>
    <message>
        <source>These may still be there: %1.</source>
        <translation>Puede que sigan ahí: %1.</translation>
    </message>
    <message>
        <source>Run the self-test again, or delete them in the editor.</source>
        <translation>Repite la autoprueba, o elimínalos en el editor.</translation>
    </message>
    <message>
        <source>The self-test does a small job with each of Callsheet&apos;s tools in your editor, checks it, and takes it back. It places a few actors in an untitled level, makes a few assets in a new folder of its own, and plays the level. It saves nothing, removes what it made, and sends nothing anywhere.

Save all your work first (File &gt; Save All), since an editor can crash. Then open an untitled level with File &gt; New Level &gt; Basic, and leave the editor alone until the test ends.</source>
        <translation>La autoprueba hace un pequeño trabajo en tu editor con cada herramienta de Callsheet, lo comprueba y lo revierte. Coloca unos actores en un nivel sin título, crea unos recursos en una carpeta nueva propia y ejecuta el nivel. No guarda nada, elimina lo que creó y no envía nada a ninguna parte.

Guarda antes todo tu trabajo (File &gt; Save All), porque un editor puede fallar. Después abre un nivel sin título con File &gt; New Level &gt; Basic, y no toques el editor hasta que termine la prueba.</translation>
    </message>
    <message>
        <source>Another self-test is running. Wait for it to end.</source>
        <translation>Hay otra autoprueba en marcha. Espera a que termine.</translation>
    </message>
    <message>
        <source>The level is being played. Stop playing, and run the self-test again.</source>
        <translation>El nivel se está ejecutando. Detén el juego y repite la autoprueba.</translation>
    </message>
    <message>
        <source>The self-test runs only in an untitled level, and %1 is open, so nothing was changed. Save your work, choose File &gt; New Level &gt; Basic, and run it again.</source>
        <translation>La autoprueba solo funciona en un nivel sin título, y está abierto %1, así que no se cambió nada. Guarda tu trabajo, elige File &gt; New Level &gt; Basic y repítela.</translation>
    </message>
    <message>
        <source>The self-test was cancelled.</source>
        <translation>Se canceló la autoprueba.</translation>
    </message>
    <message>
        <source>Another level was opened, so the self-test stopped.</source>
        <translation>Se abrió otro nivel, así que la autoprueba se detuvo.</translation>
    </message>
    <message>
        <source>The editor did not place %1. %2</source>
        <translation>El editor no colocó %1. %2</translation>
    </message>
    <message>
        <source>It answered: %1</source>
        <translation>Respondió: %1</translation>
    </message>
    <message>
        <source>The editor then had %1 for %2, and not %3.</source>
        <translation>Después el editor tenía %1 para %2, y no %3.</translation>
    </message>
    <message>
        <source>The editor stopped answering during %1. %2</source>
        <translation>El editor dejó de responder durante %1. %2</translation>
    </message>
    <message>
        <source>Its answer lacks %1: %2</source>
        <translation>A su respuesta le falta %1: %2</translation>
    </message>
    <message>
        <source>Not checked, since you have switched it off.</source>
        <translation>Sin comprobar, porque la has desactivado.</translation>
    </message>
    <message>
        <source>Not checked, since an asset of the test could not be removed.</source>
        <translation>Sin comprobar, porque no se pudo eliminar un recurso de la prueba.</translation>
    </message>
    <message>
        <source>Not checked, since the check needs %1.</source>
        <translation>Sin comprobar, porque la comprobación necesita %1.</translation>
    </message>
    <message>
        <source>Not checked, since nothing was changed.</source>
        <translation>Sin comprobar, porque no se cambió nada.</translation>
    </message>
    <message>
        <source>Its change could not be taken back. %1</source>
        <translation>Su cambio no se pudo revertir. %1</translation>
    </message>
    <message>
        <source>%1 answers without one.</source>
        <translation>%1 responde sin clave.</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Asset</source>
        <translation>Recurso</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Copia de</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Se aplica a</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cerca de</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>A menos de</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Excepto</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>Sorted by</source>
        <translation>En orden de</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Starting from</source>
        <translation>A partir de</translation>
    </message>
    <message>
        <source>On top of</source>
        <translation>Encima de</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Doorways</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guiñada</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Mirando a</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Scale factor</source>
        <translation>Factor de escala</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Variación</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Align on</source>
        <translation>Alinear en</translation>
    </message>
    <message>
        <source>Spread along</source>
        <translation>Repartir en</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>Ajustar a</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Sobre el suelo</translation>
    </message>
    <message>
        <source>Properties of</source>
        <translation>Propiedades de</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Sustituir por</translation>
    </message>
    <message>
        <source>Attach to</source>
        <translation>Vincular a</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Material slot</source>
        <translation>Ranura de material</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Copiar a</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>New tags</source>
        <translation>Etiquetas nuevas</translation>
    </message>
    <message>
        <source>Removed tags</source>
        <translation>Etiquetas quitadas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Editable</source>
        <translation>Editable</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>Segundos de espera</translation>
    </message>
    <message>
        <source>Teleport to</source>
        <translation>Teletransportar a</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Sumar</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
</context>
<context>
    <name>callsheet::Chat</name>
    <message>
        <source>A turn is running. Wait for it, or cancel it.</source>
        <translation>Hay un turno en curso. Espera a que termine o cancélalo.</translation>
    </message>
    <message>
        <source>The message is empty. Say what should be done in the editor.</source>
        <translation>El mensaje está vacío. Di qué hay que hacer en el editor.</translation>
    </message>
    <message>
        <source>The message is longer than %L1 characters. Send a part of it.</source>
        <translation>El mensaje supera los %L1 caracteres. Envía solo una parte.</translation>
    </message>
    <message>
        <source>No turn is running. Send it as a message.</source>
        <translation>No hay ningún turno en marcha. Envíalo como mensaje.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so the model was not given it. Save it as UTF-8.</source>
        <translation>%1 no está en UTF-8, así que no se le dio al modelo. Guárdalo como UTF-8.</translation>
    </message>
</context>
<context>
    <name>callsheet::Connections</name>
    <message>
        <source>This address holds a password or a token, which the settings file must not. Add the server under Settings &gt; Servers, which keeps tokens in the keychain.</source>
        <translation>Esta dirección contiene una contraseña o un token, que no deben estar en el archivo de ajustes. Añade el servidor en Ajustes &gt; Servidores, que guarda los tokens en el llavero.</translation>
    </message>
</context>
<context>
    <name>callsheet::DailyRequests</name>
    <message>
        <source>%L1 of %L2 requests today</source>
        <translation>%L1 de %L2 solicitudes hoy</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>%1 hoy</translation>
    </message>
</context>
<context>
    <name>callsheet::Draft</name>
    <message>
        <source>A turn is running in another conversation. Wait for it, or go back and stop it.</source>
        <translation>Hay un turno en marcha en otra conversación. Espera a que termine, o vuelve y detenlo.</translation>
    </message>
</context>
<context>
    <name>callsheet::EditorUndo</name>
    <message>
        <source>Part of this turn ran earlier and was not counted, so it cannot be undone as a whole.</source>
        <translation>Parte de este turno se ejecutó antes y no se contó, así que no se puede deshacer entero.</translation>
    </message>
    <message>
        <source>A turn is running. Wait for it, or cancel it.</source>
        <translation>Hay un turno en curso. Espera a que termine o cancélalo.</translation>
    </message>
    <message>
        <source>Only the turn that ran last can be undone. Use Edit &gt; Undo History in the editor instead.</source>
        <translation>Solo se puede deshacer el último turno. En su lugar, usa Edit &gt; Undo History en el editor.</translation>
    </message>
    <message>
        <source>undone in the editor</source>
        <translation>deshecho en el editor</translation>
    </message>
</context>
<context>
    <name>callsheet::ModelAccess</name>
    <message>
        <source>This conversation has gone only to local models so far. With %1, all of it goes to %2, including what the tools have read from your project.</source>
        <translation>Hasta ahora esta conversación solo ha ido a modelos locales. Con %1, toda ella va a %2, incluido lo que las herramientas han leído de tu proyecto.</translation>
    </message>
</context>
<context>
    <name>callsheet::OpenLevel</name>
    <message>
        <source>The editor could not show that. It may have been deleted, or be in another level.</source>
        <translation>El editor no pudo mostrarlo. Puede que se haya eliminado o que esté en otro nivel.</translation>
    </message>
</context>
<context>
    <name>callsheet::Readiness</name>
    <message>
        <source>To send a message, enter an API key and connect to the editor.</source>
        <translation>Para enviar un mensaje, ingresa una clave de API y conéctate al editor.</translation>
    </message>
    <message>
        <source>To send a message, enter an API key.</source>
        <translation>Para enviar un mensaje, ingresa una clave de API.</translation>
    </message>
    <message>
        <source>To send a message, connect to the editor.</source>
        <translation>Para enviar un mensaje, conéctate al editor.</translation>
    </message>
    <message>
        <source>Connecting to the editor…</source>
        <translation>Conectando con el editor…</translation>
    </message>
    <message>
        <source>Reading the stored key…</source>
        <translation>Leyendo la clave guardada…</translation>
    </message>
</context>
<context>
    <name>callsheet::Recipes</name>
    <message>
        <source>The recipe &quot;%1&quot; did not get to its end.</source>
        <translation>La receta &quot;%1&quot; no llegó al final.</translation>
    </message>
</context>
<context>
    <name>callsheet::SavedServers</name>
    <message>
        <source>There is no saved server named &quot;%1&quot;.</source>
        <translation>No hay ningún servidor guardado con el nombre &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is already a server named &quot;%1&quot;. Choose another name.</source>
        <translation>Ya hay un servidor llamado &quot;%1&quot;. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 is already among the servers, and stays as it is.</source>
        <translation>%1 ya está entre los servidores y se queda como está.</translation>
    </message>
    <message>
        <source>The tokens of %1 cannot be read. %2</source>
        <translation>No se pueden leer los tokens de %1. %2</translation>
    </message>
    <message>
        <source>The tokens of %1 are no longer stored. Remove the server and add it again.</source>
        <translation>Los tokens de %1 ya no están guardados. Quita el servidor y vuelve a añadirlo.</translation>
    </message>
    <message>
        <source>%1 was not saved. %2 Keep its tokens in a private file instead, or write each token, and each value of a header or the environment, as ${VARIABLE}.</source>
        <translation>%1 no se ha guardado. %2 Guarda sus tokens en un archivo privado, o escribe cada token, y cada valor de una cabecera o del entorno, como ${VARIABLE}.</translation>
    </message>
</context>
<context>
    <name>callsheet::Settings</name>
    <message>
        <source>%1 cannot be understood: %2. Its approval mode and rules do not count, so Callsheet asks before any change, and saves no setting. Correct the file, or choose a mode in the window to write it afresh.</source>
        <translation>No se entiende %1: %2. Su modo de aprobación y sus reglas no cuentan, así que Callsheet pregunta antes de cualquier cambio y no guarda ningún ajuste. Corrige el archivo, o elige un modo en la ventana para escribirlo de nuevo.</translation>
    </message>
</context>
<context>
    <name>callsheet::TurnPictures</name>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>callsheet::editing::EditorSession</name>
    <message>
        <source>Waiting for another Callsheet that is changing this editor.</source>
        <translation>Esperando a otro Callsheet que está cambiando este editor.</translation>
    </message>
</context>
<context>
    <name>callsheet::knowledge::Library</name>
    <message>
        <source>The Python API source %1 is not there. Choose another in Settings.</source>
        <translation>No se encuentra la fuente de la API de Python %1. Elige otra en Ajustes.</translation>
    </message>
    <message>
        <source>There is no Python stub to check its names against.</source>
        <translation>No hay un stub de Python con el que comprobar sus nombres.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::AgentDialog</name>
    <message>
        <source>Connect another agent</source>
        <translation>Conectar otro agente</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>The lines to paste</source>
        <translation>Las líneas que hay que pegar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Another agent can use Callsheet&apos;s tools, with no key. Its changes show here as cards, and while this window is open, its questions come here too.</source>
        <translation>Otro agente puede usar las herramientas de Callsheet, sin clave. Sus cambios se muestran aquí como tarjetas y, mientras esta ventana esté abierta, sus preguntas también llegan aquí.</translation>
    </message>
    <message>
        <source>What that agent reads from your project goes to its own provider.</source>
        <translation>Lo que ese agente lee de tu proyecto va a su propio proveedor.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::AgentFollower</name>
    <message>
        <source>%1 has made calls in a conversation of its own.</source>
        <translation>%1 ha hecho llamadas en una conversación propia.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarla</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1 is working in the editor.</source>
        <translation>%1 está trabajando en el editor.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ApprovalBar</name>
    <message>
        <source>The call&apos;s arguments</source>
        <translation>Argumentos de la llamada</translation>
    </message>
    <message>
        <source>Allow for this &amp;conversation</source>
        <translation>Permitir en esta &amp;conversación</translation>
    </message>
    <message>
        <source>A&amp;lways allow</source>
        <translation>Permitir &amp;siempre</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Aprobación</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Solo para %1</translation>
    </message>
    <message>
        <source>A script can do anything in the editor. Allowing it for the conversation lets any later script run unasked.</source>
        <translation>Un script puede hacer cualquier cosa en el editor. Si lo permites en la conversación, los siguientes se ejecutarán sin preguntar.</translation>
    </message>
    <message>
        <source>This may delete or replace work, or change the project&apos;s files.</source>
        <translation>Esto puede eliminar o reemplazar trabajo, o cambiar los archivos del proyecto.</translation>
    </message>
    <message>
        <source>You have chosen to be asked before any change.</source>
        <translation>Has elegido que se te pregunte antes de cualquier cambio.</translation>
    </message>
    <message>
        <source>It will take about %1 minutes.</source>
        <translation>Tardará unos %1 minutos.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Why Callsheet asks</source>
        <translation>Por qué pregunta Callsheet</translation>
    </message>
    <message>
        <source>Or say what to do instead</source>
        <translation>O di qué hacer en su lugar</translation>
    </message>
    <message>
        <source>Allow for longer</source>
        <translation>Permitir por más tiempo</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t delete</source>
        <translation>&amp;No eliminar</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Permitir</translation>
    </message>
    <message>
        <source>This is what the recipe &quot;%1&quot; will do.</source>
        <translation>Esto es lo que hará la receta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Delete %1 of %2 actors</source>
        <translation>Eliminar %1 de %2 actores</translation>
    </message>
    <message>
        <source>%1, except %2</source>
        <translation>%1, salvo %2</translation>
    </message>
    <message>
        <source>&amp;Allow %1 of %2</source>
        <translation>&amp;Permitir %1 de %2</translation>
    </message>
    <message>
        <source>Allow for %1 in this &amp;conversation</source>
        <translation>Permitir para %1 en esta &amp;conversación</translation>
    </message>
    <message>
        <source>Allow, and edits of %1 other than code in this &amp;conversation</source>
        <translation>Permitir, y también las ediciones de %1 que no sean código en esta &amp;conversación</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t allow</source>
        <translation>&amp;No permitir</translation>
    </message>
    <message>
        <source>Allow these %1 steps?</source>
        <translation>¿Permitir estos %1 pasos?</translation>
    </message>
    <message>
        <source>&amp;Allow the rest</source>
        <translation>&amp;Permitir el resto</translation>
    </message>
    <message>
        <source>Both need your yes.</source>
        <translation>Los dos necesitan tu permiso.</translation>
    </message>
    <message>
        <source>All of them need your yes.</source>
        <translation>Todos necesitan tu permiso.</translation>
    </message>
    <message>
        <source>One of them needs your yes.</source>
        <translation>Uno de ellos necesita tu permiso.</translation>
    </message>
    <message>
        <source>Two of them need your yes.</source>
        <translation>Dos de ellos necesitan tu permiso.</translation>
    </message>
    <message>
        <source>%1 of them need your yes.</source>
        <translation>%1 de ellos necesitan tu permiso.</translation>
    </message>
    <message>
        <source>%1 asks for this.</source>
        <translation>Lo pide %1.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ApprovalsPage</name>
    <message>
        <source>Always allowed</source>
        <translation>Siempre permitidas</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Trust these servers when they mark a tool as harmless</source>
        <translation>Confiar en estos servidores cuando marcan una herramienta como inofensiva</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>A call is risky if it deletes or replaces work, changes project files, runs code or drives the editor&apos;s interface.</source>
        <translation>Una llamada es riesgosa si elimina o reemplaza trabajo, cambia archivos del proyecto, ejecuta código o controla la interfaz del editor.</translation>
    </message>
    <message>
        <source>Untick a server to count its tools as risky, also those that it marks read-only. The editor&apos;s tools that Callsheet knows keep their class.</source>
        <translation>Desmarca un servidor para que sus herramientas cuenten como arriesgadas, también las que marca como de solo lectura. Las herramientas del editor que Callsheet conoce conservan su clase.</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Solo para %1</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::Attachments</name>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 seleccionados</translation>
    </message>
    <message>
        <source>Selected in the editor, and sent with the message: %1</source>
        <translation>Seleccionado en el editor y enviado con el mensaje: %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>Imagen pegada</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::CallDetails</name>
    <message>
        <source>Arguments and result</source>
        <translation>Argumentos y resultado</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Ampliar la imagen</translation>
    </message>
    <message>
        <source>The selected text</source>
        <translation>El texto seleccionado</translation>
    </message>
    <message>
        <source>Unfold the row for the rest.</source>
        <translation>Despliega la fila para ver el resto.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Corregido</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::CallDialog</name>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>Argumentos en JSON</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Call a tool</source>
        <translation>Llamar a una herramienta</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 is not available now. Connect to its server first.</source>
        <translation>%1 no está disponible ahora. Conéctate primero a su servidor.</translation>
    </message>
    <message>
        <source>This is not JSON: %1</source>
        <translation>Esto no es JSON: %1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::CallsModel</name>
    <message>
        <source>needs you</source>
        <translation>te espera</translation>
    </message>
    <message>
        <source>1 editor call</source>
        <translation>1 llamada al editor</translation>
    </message>
    <message>
        <source>%L1 editor calls</source>
        <translation>%L1 llamadas al editor</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::CallsPanel</name>
    <message>
        <source>Filter calls</source>
        <translation>Filtrar llamadas</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Repetir…</translation>
    </message>
    <message>
        <source>Copy the selected value, or else the whole result.</source>
        <translation>Copia el valor seleccionado o, si no hay, todo el resultado.</translation>
    </message>
    <message>
        <source>Select a call to see all of it.</source>
        <translation>Selecciona una llamada para verla completa.</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Show the tool&apos;s real name, and its JSON as it was sent and received.</source>
        <translation>Muestra el nombre real de la herramienta y su JSON tal como se envió y se recibió.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>What the model does in the editor will appear here.</source>
        <translation>Lo que haga el modelo en el editor aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::CardActions</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Playing the test again…</source>
        <translation>Repitiendo la prueba…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::CardControls</name>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Left as it is: %1.</source>
        <translation>Se queda como está: %1.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ChangeActions</name>
    <message>
        <source>A turn is running. Wait for it, or cancel it.</source>
        <translation>Hay un turno en curso. Espera a que termine o cancélalo.</translation>
    </message>
    <message>
        <source>Checking what can be reverted…</source>
        <translation>Comprobando qué se puede revertir…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Reverting…</source>
        <translation>Revirtiendo…</translation>
    </message>
    <message>
        <source>Save in the editor?</source>
        <translation>¿Guardar en el editor?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Callsheet is still working in the editor. Try again when it has finished.</source>
        <translation>Callsheet sigue trabajando en el editor. Inténtalo de nuevo cuando termine.</translation>
    </message>
    <message>
        <source>Nothing that Callsheet has changed since that message is left to take back.</source>
        <translation>No queda nada por revertir de lo que Callsheet ha cambiado desde ese mensaje.</translation>
    </message>
    <message>
        <source>Go back to before “%1”?</source>
        <translation>¿Volver a antes de «%1»?</translation>
    </message>
    <message>
        <source>Send it and keep the changes?</source>
        <translation>¿Enviarlo y conservar los cambios?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Redoing…</source>
        <translation>Rehaciendo…</translation>
    </message>
    <message>
        <source>Retrying…</source>
        <translation>Reintentando…</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Barajando…</translation>
    </message>
    <message>
        <source>Go back to before these calls of %1?</source>
        <translation>¿Volver a antes de estas llamadas de %1?</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ChangesPanel</name>
    <message>
        <source>Filter by label, field or class</source>
        <translation>Filtrar por nombre, campo o clase</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Show in editor</source>
        <translation>Ver en el editor</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>Revertir…</translation>
    </message>
    <message>
        <source>Revert all later…</source>
        <translation>Revertir lo posterior…</translation>
    </message>
    <message>
        <source>Revert everything that was changed after the selected turn.</source>
        <translation>Revierte todo lo que se cambió después del turno seleccionado.</translation>
    </message>
    <message>
        <source>Whatever this conversation changes in the editor will be listed here.</source>
        <translation>Todo lo que esta conversación cambie en el editor aparecerá aquí.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Started by you</source>
        <translation>Iniciado por ti</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ChatPane</name>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>Go on with this conversation?</source>
        <translation>¿Seguir con esta conversación?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>A turn is running. Wait for it, or cancel it.</source>
        <translation>Hay un turno en curso. Espera a que termine o cancélalo.</translation>
    </message>
    <message>
        <source>The recipe stopped. %1</source>
        <translation>La receta se detuvo. %1</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ColourPopup</name>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Type a colour, such as #FF8A2B.</source>
        <translation>Escribe un color, como #FF8A2B.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::Composer</name>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Attach pictures, PDFs or text files</source>
        <translation>Adjuntar imágenes, PDF o archivos de texto</translation>
    </message>
    <message>
        <source>Attach a picture of the editor&apos;s viewport</source>
        <translation>Adjuntar una imagen del Viewport del editor</translation>
    </message>
    <message>
        <source>Add a correction while it works…</source>
        <translation>Añade una corrección mientras trabaja…</translation>
    </message>
    <message>
        <source>Say what should happen. @ names an actor or asset, / runs a recipe.</source>
        <translation>Di qué debe pasar. @ nombra un actor o un asset, / ejecuta una receta.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Say what should happen</source>
        <translation>Di qué debe pasar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ConversationActions</name>
    <message>
        <source>Rename the conversation</source>
        <translation>Renombrar la conversación</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>¿Eliminar &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>The conversation cannot be brought back, and its changes can then no longer be reverted. Your project is not changed.</source>
        <translation>La conversación no se podrá recuperar y sus cambios ya no se podrán revertir. Tu proyecto no cambia.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rename the recipe</source>
        <translation>Renombrar la receta</translation>
    </message>
    <message>
        <source>A name for the recipe</source>
        <translation>Un nombre para la receta</translation>
    </message>
    <message>
        <source>The recipe&apos;s file is deleted.</source>
        <translation>Se eliminará el archivo de la receta.</translation>
    </message>
    <message>
        <source>Your other projects now have a copy of &quot;%1&quot;.</source>
        <translation>Tus otros proyectos ya tienen una copia de &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ConversationsPanel</name>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Previous 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Search conversations</source>
        <translation>Buscar conversaciones</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Nueva conversación</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Show older…</source>
        <translation>Ver anteriores…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>Exportar como Markdown…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Exportar como JSON…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 cambio</translation>
    </message>
    <message>
        <source>%L1 changes</source>
        <translation>%L1 cambios</translation>
    </message>
    <message>
        <source>reverted</source>
        <translation>revertido</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>%L1 reverted</source>
        <translation>revertidos: %L1</translation>
    </message>
    <message>
        <source>Keep for all projects</source>
        <translation>Guardar para todos los proyectos</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::DoctorDialog</name>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Check the set-up</source>
        <translation>Revisar configuración</translation>
    </message>
    <message>
        <source>Set up project…</source>
        <translation>Configurar proyecto…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a revisar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>Self-test…</source>
        <translation>Autoprueba…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::FindBar</name>
    <message>
        <source>Find in this conversation</source>
        <translation>Buscar en esta conversación</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::FormDialog</name>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>%1 asks</source>
        <translation>%1 pregunta</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::HeaderBar</name>
    <message>
        <source>Settings and commands</source>
        <translation>Ajustes y comandos</translation>
    </message>
    <message>
        <source>The model is given these notes from your project with every message.</source>
        <translation>El modelo recibe estas notas de tu proyecto con cada mensaje.</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Project notes</source>
        <translation>Notas del proyecto</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::IndexingStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Indexing the Python API: %1%</source>
        <translation>Indexando la API de Python: %1%</translation>
    </message>
    <message>
        <source>Indexing the guides: %1%</source>
        <translation>Indexando las guías: %1%</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::JsonModel</name>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation>%L1 elementos</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::KeyField</name>
    <message>
        <source>Paste your key</source>
        <translation>Pega tu clave</translation>
    </message>
    <message>
        <source>The key is kept for this run only. %1 You can keep it in a file that only you can read, %2.</source>
        <translation>La clave solo se conserva durante esta sesión. %1 Puedes guardarla en un archivo que solo tú puedes leer, %2.</translation>
    </message>
    <message>
        <source>Keep it in the file</source>
        <translation>Guardar en el archivo</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>API key for %1</source>
        <translation>Clave de API de %1</translation>
    </message>
    <message>
        <source>No key needed</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>Send it unencrypted</source>
        <translation>Enviarla sin cifrar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::LogModel</name>
    <message>
        <source>Exchange</source>
        <translation>Intercambio</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>The selected exchange</source>
        <translation>Intercambio seleccionado</translation>
    </message>
    <message>
        <source>Keys and tokens are removed. Your messages and the editor&apos;s answers are not.</source>
        <translation>Se quitan las claves y los tokens, pero no tus mensajes ni las respuestas del editor.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>Filtrar el registro</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::MainWindow</name>
    <message>
        <source>Understood</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Stop the running turn?</source>
        <translation>¿Detener el turno en curso?</translation>
    </message>
    <message>
        <source>What it has done so far stays, and you can continue it later.</source>
        <translation>Lo que ya hizo se conserva, y puedes continuarlo más tarde.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Detener y cerrar</translation>
    </message>
    <message>
        <source>Write it afresh</source>
        <translation>Escribirlo de nuevo</translation>
    </message>
    <message>
        <source>About Callsheet</source>
        <translation>Acerca de Callsheet</translation>
    </message>
    <message>
        <source>Notes are kept in the project&apos;s folder. Open the project in the editor, or choose it in Settings.</source>
        <translation>Las notas se guardan en la carpeta del proyecto. Abre el proyecto en el editor, o elígelo en Ajustes.</translation>
    </message>
    <message>
        <source>With Gemini, your messages and whatever the tools read from your project are sent to Google. With a free key Google uses them to improve its products, which Epic&apos;s EULA requires you to prevent. For real projects, use a paid key or a local model.</source>
        <translation>Con Gemini, tus mensajes y todo lo que las herramientas lean de tu proyecto se envían a Google. Con una clave gratuita, Google los usa para mejorar sus productos, algo que la EULA de Epic te obliga a impedir. Para proyectos reales, usa una clave de pago o un modelo local.</translation>
    </message>
    <message>
        <source>Notes are kept in the project&apos;s folder, which was not found on this computer. Choose it in Settings.</source>
        <translation>Las notas se guardan en la carpeta del proyecto, que no se encontró en este equipo. Elígela en Ajustes.</translation>
    </message>
    <message>
        <source>Gemini drives the Unreal Editor through MCP.

Your data is in %1.</source>
        <translation>Gemini maneja el Unreal Editor mediante MCP.

Tus datos están en %1.</translation>
    </message>
    <message>
        <source>This window cannot follow other agents, or show their questions: %1</source>
        <translation>Esta ventana no puede seguir a otros agentes ni mostrar sus preguntas: %1</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::Menus</name>
    <message>
        <source>&amp;New conversation</source>
        <translation>&amp;Nueva conversación</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>Export as &amp;Markdown…</source>
        <translation>Exportar como &amp;Markdown…</translation>
    </message>
    <message>
        <source>Export as &amp;JSON…</source>
        <translation>Exportar como &amp;JSON…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Set up &amp;project…</source>
        <translation>Configurar &amp;proyecto…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Write a message</source>
        <translation>&amp;Escribir un mensaje</translation>
    </message>
    <message>
        <source>Attach the &amp;viewport</source>
        <translation>Adjuntar el &amp;viewport</translation>
    </message>
    <message>
        <source>&amp;Find in this conversation</source>
        <translation>&amp;Buscar en esta conversación</translation>
    </message>
    <message>
        <source>&amp;Search conversations</source>
        <translation>Bu&amp;scar conversaciones</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>C&amp;onversations</source>
        <translation>&amp;Conversaciones</translation>
    </message>
    <message>
        <source>&amp;Side panel</source>
        <translation>&amp;Panel lateral</translation>
    </message>
    <message>
        <source>Co&amp;mpact, always on top</source>
        <translation>Co&amp;mpacto, siempre visible</translation>
    </message>
    <message>
        <source>&amp;Calls</source>
        <translation>&amp;Llamadas</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Registro</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <source>&amp;Check the set-up…</source>
        <translation>&amp;Revisar configuración…</translation>
    </message>
    <message>
        <source>What is sent to &amp;Google</source>
        <translation>Qué se envía a &amp;Google</translation>
    </message>
    <message>
        <source>Project &amp;notes…</source>
        <translation>&amp;Notas del proyecto…</translation>
    </message>
    <message>
        <source>C&amp;onversation</source>
        <translation>C&amp;onversación</translation>
    </message>
    <message>
        <source>&amp;Stop the turn</source>
        <translation>De&amp;tener el turno</translation>
    </message>
    <message>
        <source>Go &amp;to</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>Ca&amp;mbios</translation>
    </message>
    <message>
        <source>A&amp;bout Callsheet</source>
        <translation>Ac&amp;erca de Callsheet</translation>
    </message>
    <message>
        <source>&amp;Attach files…</source>
        <translation>&amp;Adjuntar archivos…</translation>
    </message>
    <message>
        <source>&amp;Revert the last turn…</source>
        <translation>&amp;Revertir el último turno…</translation>
    </message>
    <message>
        <source>Re&amp;do the last revert</source>
        <translation>Re&amp;hacer lo último revertido</translation>
    </message>
    <message>
        <source>&amp;Save in the editor…</source>
        <translation>&amp;Guardar en el editor…</translation>
    </message>
    <message>
        <source>&amp;Read the chat</source>
        <translation>Leer el &amp;chat</translation>
    </message>
    <message>
        <source>Connect another &amp;agent…</source>
        <translation>&amp;Conectar otro agente…</translation>
    </message>
    <message>
        <source>Sel&amp;f-test…</source>
        <translation>Autopr&amp;ueba…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::MessageBox</name>
    <message>
        <source>The text is longer than %L1 characters. Paste a part of it.</source>
        <translation>El texto tiene más de %L1 caracteres. Pega una parte.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::MessageEditing</name>
    <message>
        <source>You are editing an earlier message. Sending it starts a new branch from there.</source>
        <translation>Estás editando un mensaje anterior. Al enviarlo se abre una rama nueva desde ahí.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ModeBox</name>
    <message>
        <source>Approvals</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Every call runs at once, also those that delete work or run code.</source>
        <translation>Toda llamada se ejecuta al momento, también las que borran trabajo o ejecutan código.</translation>
    </message>
    <message>
        <source>Let every call run without asking?</source>
        <translation>¿Permitir todas las llamadas sin preguntar?</translation>
    </message>
    <message>
        <source>The model can then delete actors and assets, replace unsaved work and run any script. This counts in every window and on the command line, until you choose another mode.</source>
        <translation>El modelo podrá borrar actores y assets, reemplazar trabajo sin guardar y ejecutar cualquier script. Esto vale en todas las ventanas y en la línea de comandos, hasta que elijas otro modo.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ModelPicker</name>
    <message>
        <source>Not available with this key</source>
        <translation>No disponible con esta clave</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a model&apos;s id. Choose one from the list.</source>
        <translation>&quot;%1&quot; no es el identificador de un modelo. Elige uno de la lista.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Otro modelo…</translation>
    </message>
    <message>
        <source>Add a provider…</source>
        <translation>Añadir un proveedor…</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Otro modelo</translation>
    </message>
    <message>
        <source>The model&apos;s id</source>
        <translation>El id del modelo</translation>
    </message>
    <message>
        <source>No listed model has this id. Choose OK again to use it anyway.</source>
        <translation>Ningún modelo de la lista tiene este id. Pulsa Aceptar otra vez para usarlo de todos modos.</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>El más parecido es %1.</translation>
    </message>
    <message>
        <source>More models…</source>
        <translation>Más modelos…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ModelsPage</name>
    <message>
        <source>Providers beside Gemini</source>
        <translation>Proveedores además de Gemini</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Its key goes with it. Your conversations stay.</source>
        <translation>Su clave se elimina con él. Tus conversaciones se conservan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Their models join the list at the top of the window. With a model on your own computer or network, nothing of your project goes to a cloud.</source>
        <translation>Sus modelos se suman a la lista de la parte superior de la ventana. Con un modelo en tu propio equipo o red, nada de tu proyecto va a la nube.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::NextStepsLine</name>
    <message>
        <source>Enter the key</source>
        <translation>Introducir la clave</translation>
    </message>
    <message>
        <source>Check the set-up…</source>
        <translation>Revisar configuración…</translation>
    </message>
    <message>
        <source>Undo this turn…</source>
        <translation>Deshacer turno…</translation>
    </message>
    <message>
        <source>This turn did not finish.</source>
        <translation>Este turno no terminó.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Retry with %1</source>
        <translation>Reintentar con %1</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Cambiar clave</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Undo this turn?</source>
        <translation>¿Deshacer este turno?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::NotesDialog</name>
    <message>
        <source>Project notes</source>
        <translation>Notas del proyecto</translation>
    </message>
    <message>
        <source>For example: our assets live under /Game/Art, and lights are named L_Something.</source>
        <translation>Por ejemplo: nuestros assets están en /Game/Art y las luces se llaman L_Algo.</translation>
    </message>
    <message>
        <source>This file is long, so the model is given only its start.</source>
        <translation>Este archivo es largo, así que el modelo solo recibe el principio.</translation>
    </message>
    <message>
        <source>The notes cannot be saved: %1. If the file is under version control, check it out.</source>
        <translation>No se pueden guardar las notas: %1. Si el archivo está bajo control de versiones, haz check-out.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The model is given %1 with every message. Nothing in it can make Callsheet ask you less.</source>
        <translation>El modelo recibe %1 con cada mensaje. Nada de lo que diga puede hacer que Callsheet te pregunte menos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::Notifier</name>
    <message>
        <source>The answer is ready.</source>
        <translation>La respuesta está lista.</translation>
    </message>
    <message>
        <source>The turn stopped before it was done.</source>
        <translation>El turno se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>A call needs your approval.</source>
        <translation>Una llamada necesita tu aprobación.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::NumberPopup</name>
    <message>
        <source>Type a number, such as 2.5.</source>
        <translation>Escribe un número, como 2,5.</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <translation>El mínimo es %1.</translation>
    </message>
    <message>
        <source>The most is %1.</source>
        <translation>El máximo es %1.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::Panes</name>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::PictureCanvas</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::PlanView</name>
    <message>
        <source>Skipped: %1</source>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>Show in editor</source>
        <translation>Ver en el editor</translation>
    </message>
    <message>
        <source>What will be done</source>
        <translation>Lo que se hará</translation>
    </message>
    <message>
        <source>Will be rebuilt</source>
        <translation>Se reconstruirá</translation>
    </message>
    <message>
        <source>Will be removed</source>
        <translation>Se quitará</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ProgressLine</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>This question is from the turn in another conversation.</source>
        <translation>Esta pregunta es del turno de otra conversación.</translation>
    </message>
    <message>
        <source>A turn is running in another conversation.</source>
        <translation>Hay un turno en marcha en otra conversación.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver a ella</translation>
    </message>
    <message>
        <source>%1. Trying again in %2 s.</source>
        <translation>%1. Nuevo intento en %2 s.</translation>
    </message>
    <message>
        <source>The model is working…</source>
        <translation>El modelo está trabajando…</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>Esperando al editor…</translation>
    </message>
    <message>
        <source>Waiting %1 s longer than usual.</source>
        <translation>Esperando %1 s más de lo habitual.</translation>
    </message>
    <message>
        <source>A dialog may be open in the editor, waiting for a click.</source>
        <translation>Puede haber un diálogo abierto en el editor, esperando un clic.</translation>
    </message>
    <message>
        <source>Wait longer</source>
        <translation>Esperar más</translation>
    </message>
    <message>
        <source>Your correction will follow your answer.</source>
        <translation>Tu corrección se enviará tras tu respuesta.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Waiting. %1</source>
        <translation>Esperando. %1</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ProjectButton</name>
    <message>
        <source>Project not known</source>
        <translation>Proyecto desconocido</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>The editor&apos;s address</source>
        <translation>La dirección del editor</translation>
    </message>
    <message>
        <source>Check the set-up…</source>
        <translation>Revisar configuración…</translation>
    </message>
    <message>
        <source>Set up project…</source>
        <translation>Configurar proyecto…</translation>
    </message>
    <message>
        <source>Use the open project</source>
        <translation>Usar el proyecto abierto</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ProviderDialog</name>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Cloud project</source>
        <translation>Proyecto en la nube</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Context, in tokens</source>
        <translation>Contexto, en tokens</translation>
    </message>
    <message>
        <source>A provider of models</source>
        <translation>Un proveedor de modelos</translation>
    </message>
    <message>
        <source>Leave it empty to use an express key</source>
        <translation>Déjalo vacío para usar una clave exprés</translation>
    </message>
    <message>
        <source>Ask the server</source>
        <translation>Preguntar al servidor</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A local server needs none</source>
        <translation>Un servidor local no la necesita</translation>
    </message>
    <message>
        <source>Leave it empty to keep the saved one</source>
        <translation>Déjalo vacío para conservar la guardada</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>Send the key and the conversation unencrypted to this other machine</source>
        <translation>Enviar la clave y la conversación sin cifrar a este otro equipo</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::RevertDialog</name>
    <message>
        <source>List each change</source>
        <translation>Mostrar cada cambio</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Also revert the later change that builds on this</source>
        <translation>Revertir también el cambio posterior que se basa en esto</translation>
    </message>
    <message>
        <source>Also revert the %1 later changes that build on this</source>
        <translation>Revertir también los %1 cambios posteriores que se basan en esto</translation>
    </message>
    <message>
        <source>Anything that has been changed in the editor since is skipped.</source>
        <translation>Se omite lo que se haya cambiado en el editor desde entonces.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Conservar los cambios</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Qué va a cambiar</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>Revertir %1</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver atrás</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::SchemaForm</name>
    <message>
        <source>%1 must be a number, such as 12.5.</source>
        <translation>%1 debe ser un número, como 12.5.</translation>
    </message>
    <message>
        <source>%1 must be JSON, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>%1 debe ser JSON, como [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>Fill in %1.</source>
        <translation>Rellena %1.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::SelfTestDialog</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copiar el informe</translation>
    </message>
    <message>
        <source>Run the self-test</source>
        <translation>Iniciar la autoprueba</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Autoprueba</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Checking: %1…</source>
        <translation>Comprobando: %1…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ServerDialog</name>
    <message>
        <source>%1, line %2: write it like %3</source>
        <translation>%1, línea %2: escríbela como %3</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Encabezados</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>The program alone; it is not run through a shell</source>
        <translation>Solo el programa; no se ejecuta mediante un shell</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Uno por línea</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Carpeta de trabajo</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>At an address (HTTP)</source>
        <translation>En una dirección (HTTP)</translation>
    </message>
    <message>
        <source>A command on this computer (stdio)</source>
        <translation>Un comando en este equipo (stdio)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tokens, and the values of headers and of the environment, go to the system keychain.</source>
        <translation>Los tokens y los valores de las cabeceras y del entorno van al llavero del sistema.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ServerOffers</name>
    <message>
        <source>Resource…</source>
        <translation>Recurso…</translation>
    </message>
    <message>
        <source>Attach a resource</source>
        <translation>Adjuntar un recurso</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Filter resources</source>
        <translation>Filtrar recursos</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Adjuntar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 no está conectado.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ServersPage</name>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>The selected server&apos;s log</source>
        <translation>Registro del servidor seleccionado</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>Confirmar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Its tokens and its approval rules go with it.</source>
        <translation>También se quitan sus tokens y sus permisos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>This run&apos;s servers were named at its start, so changes here are not saved.</source>
        <translation>Los servidores de esta sesión se indicaron al iniciarla, así que estos cambios no se guardan.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Waits for you to confirm it</source>
        <translation>Espera tu confirmación</translation>
    </message>
    <message>
        <source>Start %1 as follows? Do so only if you trust it.</source>
        <translation>¿Iniciar %1 como se indica? Hazlo solo si confías en él.</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Keep the tokens in a file that only you can read?</source>
        <translation>¿Guardar los tokens en un archivo que solo tú puedes leer?</translation>
    </message>
    <message>
        <source>Use a file</source>
        <translation>Usar un archivo</translation>
    </message>
    <message>
        <source>From a file that Unreal, Claude, Cursor, VS Code, Gemini CLI or Codex wrote.</source>
        <translation>De un archivo escrito por Unreal, Claude, Cursor, VS Code, Gemini CLI o Codex.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Project and knowledge</source>
        <translation>Proyecto y conocimiento</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Standing instructions</source>
        <translation>Instrucciones fijas</translation>
    </message>
    <message>
        <source>Sent with every message. For example: our assets live under /Game/Art, and lights are named L_Something.</source>
        <translation>Se envían con cada mensaje. Por ejemplo: nuestros assets están en /Game/Art y las luces se llaman L_Algo.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A new language shows the next time that Callsheet starts.</source>
        <translation>El nuevo idioma se aplica la próxima vez que se inicie Callsheet.</translation>
    </message>
    <message>
        <source>Notify me when a turn ends or needs approval in the background</source>
        <translation>Avisarme cuando un turno termine o necesite aprobación en segundo plano</translation>
    </message>
    <message>
        <source>Timeouts of single tools</source>
        <translation>Tiempo límite por herramienta</translation>
    </message>
    <message>
        <source>One tool a line, with its seconds.</source>
        <translation>Una herramienta por línea, con sus segundos.</translation>
    </message>
    <message>
        <source>Rounds for one message</source>
        <translation>Rondas por mensaje</translation>
    </message>
    <message>
        <source>Tools in one request</source>
        <translation>Herramientas por solicitud</translation>
    </message>
    <message>
        <source>Timeout of a tool call</source>
        <translation>Tiempo límite por llamada</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>More tools can save a round, but make every request larger. A provider may refuse over about 200.</source>
        <translation>Más herramientas pueden ahorrar una ronda, pero agrandan cada solicitud. Un proveedor puede rechazar más de unas 200.</translation>
    </message>
    <message>
        <source>Send a digest of the level and the selection with each message</source>
        <translation>Enviar un resumen del nivel y la selección con cada mensaje</translation>
    </message>
    <message>
        <source>Keep the editor at full speed in the background while a job runs</source>
        <translation>Mantener el editor a plena velocidad en segundo plano durante una tarea</translation>
    </message>
    <message>
        <source>Keep a picture of the viewport from before and after each change of look</source>
        <translation>Guardar una imagen del viewport antes y después de cada cambio de aspecto</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::SetupDialog</name>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>The changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation>Configurar un proyecto</translation>
    </message>
    <message>
        <source>The project&apos;s .uproject file</source>
        <translation>Archivo .uproject del proyecto</translation>
    </message>
    <message>
        <source>Choose a project to see what would change.</source>
        <translation>Elige un proyecto para ver qué cambiaría.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Backups:</source>
        <translation>Copias de seguridad:</translation>
    </message>
    <message>
        <source>Opened lately</source>
        <translation>Abiertos hace poco</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Close the editor, and choose your project. Each file is backed up before it is changed.</source>
        <translation>Cierra el editor y elige tu proyecto. Se guarda una copia de cada archivo antes de cambiarlo.</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>This project is set up. Open it in the editor, and Callsheet will connect. The self-test then shows whether every tool works there.</source>
        <translation>Este proyecto está configurado. Ábrelo en el editor y Callsheet se conectará. Después, la autoprueba muestra si cada herramienta funciona allí.</translation>
    </message>
    <message>
        <source>Self-test…</source>
        <translation>Autoprueba…</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::SourcesPage</name>
    <message>
        <source>Guide folders</source>
        <translation>Carpetas de guías</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>The project&apos;s .uproject file</source>
        <translation>Archivo .uproject del proyecto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Python API</source>
        <translation>API de Python</translation>
    </message>
    <message>
        <source>The project&apos;s own stub</source>
        <translation>El stub del propio proyecto</translation>
    </message>
    <message>
        <source>Stub…</source>
        <translation>Stub…</translation>
    </message>
    <message>
        <source>Class pages…</source>
        <translation>Páginas de clases…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Markdown guides of your own. Callsheet&apos;s guides and the editor&apos;s skills are always searched.</source>
        <translation>Tus propias guías en Markdown. Siempre se busca en las guías de Callsheet y en las skills del editor.</translation>
    </message>
    <message>
        <source>Optional: a dbv-mcp-server, such as http://127.0.0.1:5000</source>
        <translation>Opcional: un dbv-mcp-server, como http://127.0.0.1:5000</translation>
    </message>
    <message>
        <source>API proxy</source>
        <translation>Proxy de la API</translation>
    </message>
    <message>
        <source>Guide proxy</source>
        <translation>Proxy de guías</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo ni esa carpeta.</translation>
    </message>
    <message>
        <source>This is not an http or https address.</source>
        <translation>No es una dirección http ni https.</translation>
    </message>
    <message>
        <source>This address holds a password or a token, which the settings file must not. Give the proxy&apos;s host and port alone.</source>
        <translation>Esta dirección contiene una contraseña o un token, que no deben estar en el archivo de ajustes. Indica solo el host y el puerto del proxy.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::StepList</name>
    <message>
        <source>What will be done</source>
        <translation>Lo que se hará</translation>
    </message>
    <message>
        <source>Show in editor</source>
        <translation>Ver en el editor</translation>
    </message>
    <message>
        <source>This needs something that you have unticked.</source>
        <translation>Esto necesita algo que has desmarcado.</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::ToolsPanel</name>
    <message>
        <source>Class: %1. Server: %2</source>
        <translation>Clase: %1. Servidor: %2</translation>
    </message>
    <message>
        <source>Returns: %1</source>
        <translation>Devuelve: %1</translation>
    </message>
    <message>
        <source>Schema of the arguments:</source>
        <translation>Esquema de los argumentos:</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>About the selected tool</source>
        <translation>Acerca de la herramienta seleccionada</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Call…</source>
        <translation>Llamar…</translation>
    </message>
    <message>
        <source>Select a tool to read about it. Untick a tool or a toolset to keep it from the model.</source>
        <translation>Selecciona una herramienta para leer sobre ella. Desmarca una herramienta o un toolset para que el modelo no los use.</translation>
    </message>
    <message>
        <source>A pinned tool is offered to the model in every request.</source>
        <translation>Una herramienta fijada se ofrece al modelo en cada solicitud.</translation>
    </message>
    <message>
        <source>Look it up in the guides</source>
        <translation>Buscar en las guías</translation>
    </message>
    <message>
        <source>Look it up in the Python API</source>
        <translation>Buscar en la API de Python</translation>
    </message>
    <message>
        <source>Looking it up…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Search tools and guides</source>
        <translation>Buscar herramientas y guías</translation>
    </message>
    <message>
        <source>Switched off, since it failed the self-test: %1</source>
        <translation>Desactivada, porque falló en la autoprueba: %1</translation>
    </message>
    <message>
        <source>Callsheet&apos;s own</source>
        <translation>Propias de Callsheet</translation>
    </message>
</context>
<context>
    <name>callsheet::ui::UsageLabel</name>
    <message>
        <source>This conversation: %1</source>
        <translation>Esta conversación: %1</translation>
    </message>
    <message>
        <source>Prices are estimates for a paid key, from a table dated %1.</source>
        <translation>Los precios son estimaciones para una clave de pago, según una tabla con fecha %1.</translation>
    </message>
    <message>
        <source>Requests from this computer since midnight Pacific time, when Google&apos;s daily limits start again:</source>
        <translation>Solicitudes desde este equipo a partir de la medianoche, hora del Pacífico, cuando se reinician los límites diarios de Google:</translation>
    </message>
</context>
</TS>
