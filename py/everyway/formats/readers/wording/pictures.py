"""A sentence for each kind of note about a picture."""

SENTENCES = {
    "dark wall": "Dark is read as wall.",
    "light wall": "Light is read as wall.",
    "maybe light wall": "The other reading, with light as wall, looks more likely. {advice.swap}",
    "margin": "What lies outside the outermost walls is taken as a margin.",
    "no symbols": "The symbols named as walls were ignored: a picture has none.",
    "thin walls": "The lines are read as thin walls between square cells.",
    "pixel tiles": "No coarser grid was found, so each pixel is a tile.",
}
