### Uploading a designer's card file.

reading = The last file is still being read.
not-used = { $file } was not used.
large = It is too large: a card file may have at most { $mib } MiB.

## The question for a spreadsheet that is not Unicode. Each answer shows a few of its names.

which-reading = Which of these looks right?
why-we-ask = This file does not say which alphabet it uses. Choose the line that spells your words correctly.
none-right = If none does, save the sheet as “CSV UTF-8” and upload it again.
origin =
    { $origin ->
        [built-in] Built in: { $size }.
        [earlier] An earlier edition: { $size }.
       *[custom] A designer’s own set: { $size }.
    }
