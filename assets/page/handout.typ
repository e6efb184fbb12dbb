#let data = json("data.json")
#let (chapters, course) = data
#let questions = chapters.map(chapter => chapter.questions).flatten()
#let quiet = rgb("#525C6C")

#set document(title: data.title, author: if course.author == "" { () } else { course.author })
#set text(font: ("New Computer Modern", "New Computer Modern Math"), size: 11pt, lang: "en")
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 18mm, bottom: 22mm),
  footer: context text(8.5pt, fill: quiet, grid(
    columns: (1fr, auto),
    gutter: 2em,
    (course.name, data.title).filter(words => words != "").join(" · "),
    counter(page).display(),
  )),
)
#set par(spacing: 1em)
#show title: set text(22pt, weight: "regular")
#show heading: set text(15pt, weight: "regular")
#show heading: set block(above: 1.4em, below: 0.8em)

// As large as it can be in that room.
#let fitted(file, width, height, ..settings) = context {
  let natural = measure(image(file))
  image(file, width: calc.min(width, height * (natural.width / natural.height)), ..settings)
}

#let byline = (text(13pt, course.name), text(fill: quiet, course.author))
#if course.logo != none {
  let logo = fitted("logo.png", 55mm, 16mm, alt: "The course's logo")
  grid(columns: (auto, 1fr), gutter: 5mm, align: horizon, logo, stack(spacing: 0.7em, ..byline))
} else if course.name + course.author != "" {
  stack(spacing: 0.7em, ..byline)
}

#title()

#for (index, chapter) in chapters.enumerate() {
  if index > 0 { pagebreak() }
  heading[#text(fill: quiet)[#(index + 1)] #h(0.4em) #chapter.title]
  block(width: 100%, above: 1.4em, below: 1.8em,
    align(center, image(bytes(chapter.figure), alt: chapter.description)))
  for said in chapter.narration.filter(said => said != data.title) { par(said) }
}

#if questions.len() > 0 {
  pagebreak()
  heading[Pause and predict]
  enum(tight: false, spacing: 1.5em, ..questions.map(question => block(breakable: false, {
    question.ask
    if question.plane != none {
      align(center, image(bytes(question.plane), width: 60mm, alt: "The plane, to mark the point on"))
    }
    enum(numbering: "a)", ..question.choices.map(choice => [#choice]))
  })))

  pagebreak()
  heading[Answers]
  enum(tight: false, ..questions.map(question => [
    *#if question.choices != () { numbering("a) ", question.answer + 1) }#question.solution.* #question.why
  ]))
}
