#import "blocks.typ": data, fonts, plot
#set page(width: auto, height: auto, margin: 1mm)
#set text(font: fonts)
#data.plots.map(plot).join(pagebreak())
