#import "blocks.typ": blocks, data, fonts, ink, runs
#let course = data.course
#let name = if data.solved { "Solutions" } else { "Homework" }
#let quiet = ink("quiet")

#set document(title: name + ": " + data.title, author: if course.author == "" { () } else { course.author })
#set text(font: fonts, size: 10.5pt, lang: "en")
#set page(paper: "a4", margin: (x: 20mm, top: 18mm, bottom: 24mm))
#set par(spacing: 0.9em)
#show heading.where(level: 1): set text(19pt, weight: "regular")
#show heading.where(level: 2): set text(11pt)
#show heading.where(level: 2): set block(below: 0.8em)
#let blank(width) = box(width: width, stroke: (bottom: 0.4pt), outset: (bottom: 2pt))

#let masthead(number) = {
  let byline = stack(spacing: 0.7em, text(13pt, course.name), text(fill: quiet, course.author))
  if course.logo != none {
    let logo = context {
      let natural = measure(image("logo.png"))
      let width = calc.min(45mm, 14mm * (natural.width / natural.height))
      image("logo.png", width: width, alt: "The course's logo")
    }
    grid(columns: (auto, 1fr), gutter: 5mm, align: horizon, logo, byline)
  } else if course.name + course.author != "" { byline }
  heading[#name, variant #number]
  par(text(12pt, data.title))
  if not data.solved {
    v(0.8em)
    par[Name #blank(85mm)]
    par[Show your work. Every answer can be found by hand, and has at most two decimal places.]
  }
}

// A figure stands beside the words, if it leaves them room.
#let laid-out(list, after) = {
  let is-small(it) = "curves" in it and it.millimetres.first() < 60
  let words = blocks(list.filter(it => not is-small(it))) + after
  if list.any(is-small) {
    grid(columns: (1fr, auto), gutter: 4mm, words, blocks(list.filter(is-small)))
  } else { words }
}

#let asked(problem) = laid-out(problem.question, if problem.options != () {
  enum(numbering: "a)", ..problem.options.map(runs))
})

#let solved(problem) = block(stroke: (left: 1pt + ink("zero")), inset: (left: 4mm, y: 1mm), {
  let letter(index) = numbering("a) ", index + 1)
  let right = problem.why_not.position(why => why == ())
  laid-out(problem.solution, {
    par[*Answer:* #if right != none { letter(right) }#runs(problem.answer)]
    for (index, why) in problem.why_not.enumerate() {
      if why != () { par(text(9.5pt, fill: quiet)[Not #letter(index)#runs(why)]) }
    }
  })
})

#let room-to-work(problem) = {
  align(right)[Answer #blank(28mm)]
  if problem.options == () { v(19mm) }
}

#for (index, variant) in data.variants.enumerate() {
  // Each starts on a fresh leaf, when printed on both sides.
  pagebreak(weak: true, to: "odd")
  set page(footer: context text(8.5pt, fill: quiet, grid(
    columns: (1fr, auto),
    gutter: 2em,
    (course.name, data.title).filter(words => words != "").join(" · "),
    [#name, variant #(index + 1), page #counter(page).display()],
  )))
  counter(page).update(1)
  masthead(index + 1)
  for (number, problem) in variant.enumerate(start: 1) {
    block(breakable: false, width: 100%, above: 1.6em, {
      heading(level: 2, bookmarked: false)[#number. #runs(problem.title)]
      asked(problem)
      if data.solved { solved(problem) } else { room-to-work(problem) }
    })
    if not data.solved { v(1fr) }
  }
}
