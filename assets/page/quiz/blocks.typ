#let data = json("data.json")
#let ink(name) = rgb(data.colors.at(name))
#let fonts = ("New Computer Modern", "New Computer Modern Math")

// Formulas are ours, with the notation's letters in them. Words are never evaluated.
#let formula(run) = eval(run.formula, mode: "math")
#let runs(list) = for run in list { if "words" in run { run.words } else { box(formula(run)) } }

#let plot(it) = {
  set text(9pt)
  let (width, height) = it.millimetres.map(side => side * 1mm)
  let share(value, axis) = (value - axis.limits.first()) / (axis.limits.last() - axis.limits.first())
  let at(x, y) = (width * share(x, it.x), height * (1 - share(y, it.y)))
  // `side` of the body's box is put at the point.
  let put(point, side, body) = place(top + left, dx: point.first(), dy: point.last(),
    box(width: 0pt, height: 0pt, place(side, box(width: 20mm, align(side.x, body)))))
  let rule(tick, from, to) = place(line(start: from, end: to,
    stroke: if tick == 0 { 0.6pt + ink("quiet") } else { 0.4pt + ink("grid") }))

  let frame = box(width: width, height: height, stroke: 0.4pt + ink("quiet"), clip: true, {
    for x in it.x.ticks { rule(x, ..it.y.limits.map(y => at(x, y))) }
    for y in it.y.ticks { rule(y, ..it.x.limits.map(x => at(x, y))) }
    for each in it.curves {
      let (first, ..rest) = each.points.map(point => at(..point))
      place(curve(
        stroke: (paint: ink(each.color), thickness: 1pt, join: "round", dash: if each.dashed { "dashed" }),
        fill: if each.filled { ink(each.color).transparentize(82%) },
        curve.move(first), ..rest.map(curve.line),
      ))
    }
    for spot in it.spots {
      let (x, y) = at(..spot.point)
      place(dx: x - 1.8pt, dy: y - 1.8pt, circle(radius: 1.8pt, fill: ink(spot.color)))
      put((x - 3.5pt, y), right + horizon, text(fill: ink(spot.color), runs(spot.label)))
    }
  })
  figure(alt: it.description, pad(left: 11mm, bottom: 9mm, top: 1.5mm, right: 2mm, box({
    set align(left)
    frame
    for x in it.x.ticks { put((at(x, 0).first(), height + 3pt), center + top, $#x$) }
    for y in it.y.ticks { put((-3pt, at(0, y).last()), right + horizon, $#y$) }
    put((width / 2, height + 14pt), center + top, runs(it.x.label))
    put((-8.5mm, height / 2), center + horizon, rotate(-90deg, box(width: 20mm, runs(it.y.label))))
  })))
}

#let blocks(list) = for it in list {
  if "rows" in it {
    align(center, table(
      columns: it.rows.first().len(),
      align: (x, _) => if x == 0 { left } else { right },
      inset: (x: 0.7em, y: 0.35em),
      stroke: (x, y) => (left: if x == 1 { 0.4pt }, top: if y == 1 { 0.4pt }),
      ..it.rows.map(row => row.map(runs)).flatten(),
    ))
  } else if "curves" in it {
    plot(it)
  } else if it.display {
    math.equation(block: true, formula(it.runs.first()).body)
  } else {
    par(runs(it.runs))
  }
}
