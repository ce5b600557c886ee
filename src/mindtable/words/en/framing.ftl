### Framing a designer’s picture for a card.

frame = Frame your picture
frame-keys = The picture in its frame. The arrow keys move it, and plus and minus zoom.
about-framing =
    Drag to move it, and pinch or scroll to zoom. Only this square is sent, and anyone who sees the
    card sees it. A file may have up to { $mb } MB and { $megapixels } megapixels.
ground = Background
    .option =
        { $value ->
            [dark] Dark
           *[light] Light
        }
    .help = { "" }
sending = The picture is on its way.
not-sent = The picture was not kept. { $why }
not-a-picture = This browser cannot show that file as a picture. Try a JPEG or a PNG.
picture-too-large = That picture is too large: the limits are { $mb } MB and { $megapixels } megapixels.
