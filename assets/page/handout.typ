#let chapters = json(bytes(sys.inputs.chapters))
#let questions = chapters.map(chapter => chapter.questions).flatten()
#let quiet = rgb("#525C6C")

#set document(title: sys.inputs.title)
#set text(font: ("New Computer Modern", "New Computer Modern Math"), size: 11pt, lang: "en")
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 18mm, bottom: 22mm),
  footer: context text(8.5pt, fill: quiet)[#sys.inputs.title #h(1fr) #counter(page).display()],
)
#set par(spacing: 1em)
#show title: set text(22pt, weight: "regular")
#show heading: set text(15pt, weight: "regular")
#show heading: set block(above: 1.4em, below: 0.8em)

#title()

#for (index, chapter) in chapters.enumerate() {
  if index > 0 { pagebreak() }
  heading[#text(fill: quiet)[#(index + 1)] #h(0.4em) #chapter.title]
  block(radius: 4pt, clip: true, stroke: 0.4pt + quiet, below: 1.6em,
    image(chapter.picture, width: 100%, alt: chapter.description))
  for said in chapter.narration.filter(said => said != sys.inputs.title) { par(said) }
}

#if questions.len() > 0 {
  pagebreak()
  heading[Pause and predict]
  enum(tight: false, spacing: 1.5em, ..questions.map(question => block(breakable: false, {
    question.ask
    enum(numbering: "a)", ..question.choices.map(choice => [#choice]))
  })))

  pagebreak()
  heading[Answers]
  enum(tight: false, ..questions.map(question => [
    *#if question.choices != () { numbering("a) ", question.answer + 1) }#question.solution.* #question.why
  ]))
}
