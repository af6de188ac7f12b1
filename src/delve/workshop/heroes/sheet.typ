// A printed sheet for either game. Everything in it comes from `sheet`, which `printing.py` fills.
#let sheet = json(bytes(sys.inputs.sheet))
#let summary = sheet.summary
#let portrait = bytes(json(bytes(sys.inputs.portrait)))
#let (ink, faint, accent) = (rgb("#2b2118"), rgb("#665641"), rgb("#8a3b12"))
#let (cord, wash) = (rgb("#c2ad85"), rgb("#f7efdc"))

#set document(title: summary.name)
#set text(font: ("Libertinus Serif", "Noto Sans CJK JP"), size: 9.5pt, fill: ink, number-type: "lining")
#set par(leading: 0.5em, spacing: 0.65em)
#set page(
  paper: if sheet.paper == "letter" { "us-letter" } else { "a4" },
  margin: (x: 14mm, top: 14mm, bottom: 18mm),
  footer: context text(8pt, faint)[#sheet.title · an unofficial sheet from Delve Table #h(1fr) #counter(page).display()],
)

// A word too long for its column may break anywhere.
#show regex("[^\\s\u{200b}]{18,}"): word => word.text.clusters().join(sym.zws)

#let icon(name, size, color: accent) = if name in sheet.icons {
  let body = sheet.icons.at(name).replace("currentColor", color.to-hex())
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'>" + body + "</svg>"
  box(image(bytes(svg), format: "svg", width: size), baseline: 22%)
}

#let banner(title, note: "") = block(sticky: true, above: 4.5mm, below: 1.5mm, width: 100%, stroke: (bottom: 1pt + accent), inset: (bottom: 1.3mm))[
  #text(13pt, accent, weight: "bold", smallcaps(title)) #h(1fr) #note
]

#let part(part) = {
  let labelled = part.lines.any(line => line.label != "")
  let row(line) = (
    text(8.5pt, faint, line.label),
    icon(line.icon, 4.2mm),
    [#strong(line.name) #if line.text != "" [#h(0.3em) #text(9pt, line.text)]],
  )
  banner(part.title, note: part.note)
  table(
    columns: (if labelled { 21mm } else { 0mm }, 5.8mm, 1fr),
    inset: (x: 0pt, y: 1.3mm),
    align: horizon,
    stroke: (bottom: 0.4pt + cord, rest: none),
    ..(part.lines + ((label: "", name: "", text: "", icon: ""),) * part.spare)
      .map(line => row(line).enumerate().map(((index, cell)) => table.cell(
        breakable: line.text.len() > 600,
        if index == 1 { box(height: 4mm, cell) } else { cell },
      )))
      .flatten(),
  )
}

// Squares for attributes, shields for defenses, diamonds for the rest, and Hits in the middle.
#let knot() = {
  let unit = 0.225mm
  let shapes = (
    square: "M-33-27h66v54h-66z",
    shield: "M-31-27h62v30q0 20-31 30q-31-10-31-30z",
    diamond: "M0-37l43 37-43 37-43-37z",
    round: "M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0z",
  )
  let nodes = (
    agility: (-82, -78, "square"), endurance: (-82, 0, "square"), might: (-82, 78, "square"),
    awareness: (82, -78, "square"), charm: (82, 0, "square"), knowledge: (82, 78, "square"),
    agility_defense: (-162, -78, "shield"), endurance_defense: (-162, 0, "shield"),
    awareness_defense: (162, -78, "shield"), armor: (0, -96, "shield"),
    carrying: (-166, 78, "diamond"), heroics: (166, 0, "diamond"), speed: (166, 78, "diamond"),
    essence: (0, 96, "diamond"), hits: (0, 0, "round"),
  )
  let plain(number) = str(number).replace("−", "-")
  let svg = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-214 -130 428 270'>"
      + "<path fill='none' stroke='" + cord.to-hex() + "' stroke-width='7' d='M-162-78H-82L82 78H166M162-78H82L-82 78H-166"
      + "M-162 0H166M0-96V96M-82-78Q0-150 82-78Q130 0 82 78Q0 150-82 78Q-130 0-82-78'/>"
  )
  for (x, y, shape) in nodes.values() {
    let (color, width) = if shape == "round" { (accent, "4") } else { (ink, "1.8") }
    svg += "<path fill='white' stroke='" + color.to-hex() + "' stroke-width='" + width + "' d='" + shapes.at(shape)
    svg += "' transform='translate(" + plain(x) + " " + plain(y) + ")'/>"
  }
  box(width: 428 * unit, height: 270 * unit, {
    place(image(bytes(svg + "</svg>"), format: "svg", width: 100%))
    for (id, (x, y, _)) in nodes {
      let name = if id.ends-with("_defense") { "Defense" } else { summary.terms.at(id).name }
      place(center + horizon, dx: x * unit, dy: (y - 7) * unit, stack(
        spacing: 1.1mm,
        text(if id == "hits" { 21pt } else { 16pt }, weight: "bold", str(summary.numbers.at(id))),
        text(7.5pt, faint, name),
      ))
    }
  })
}

#let tally(id) = {
  let count = summary.numbers.at(id)
  let marks = if count <= 12 { range(count).map(_ => box(circle(radius: 1.9mm, stroke: 0.7pt + ink), baseline: 25%)).join(" ") }
  [#strong(summary.terms.at(id).name) #h(1mm) #if id == "hits" or marks == none { box(width: 13mm, height: 6mm, baseline: 30%, stroke: 0.7pt + ink, radius: 1mm) } else { marks }]
}

#let traits() = grid(
  columns: (1fr,) * 6,
  gutter: 3mm,
  ..summary.numbers.pairs().map(((id, number)) => block(width: 100%, inset: 3mm, radius: 2mm, stroke: 1pt + ink, align(center, stack(
    spacing: 2.4mm,
    icon(summary.terms.at(id).icon, 8mm),
    text(26pt, weight: "bold", str(number)),
    text(11pt, faint, smallcaps(summary.terms.at(id).name)),
  )))),
)

#let passages(article) = {
  if "flavor" in article { par(text(faint, emph(article.flavor))) }
  for (label, words) in article.lines { par[#if label != "" [#strong(label) ]#words] }
  let source = if "book" in article.sources { "Book" } else { "House" }
  par(text(7.5pt, faint)[#article.at("elements", default: ()).join(", ") #h(1fr) #source])
}

#let rules-block(article) = block(
  breakable: article.lines.map(line => line.at(1).len()).sum(default: 0) > 1500,
  width: 100%, below: 3mm, inset: 2mm, radius: 1.5mm, stroke: 0.5pt + cord,
  {
    block(width: 100%, fill: wash, outset: 1.75mm, radius: (top: 1.4mm), below: 3.4mm, sticky: true)[
      #icon(article.at("icon", default: ""), 4.4mm) #text(11pt, weight: "bold", article.name)
      #h(1fr) #box(text(8pt, faint, article.at("tagline", default: "")))
    ]
    set text(9pt)
    passages(article)
  },
)

#let card(article) = grid.cell(breakable: false, stack(dir: ltr, box(height: 73mm), block(width: 100%, {
  align(center, stack(spacing: 3mm, icon(article.icon, 19mm), text(14pt, accent, weight: "bold", smallcaps(article.name))))
  line(length: 100%, stroke: 0.6pt + cord)
  passages(article)
})))

#grid(
  columns: (auto, 1fr),
  column-gutter: 5mm,
  align: horizon,
  box(width: 25mm, height: 25mm, radius: 50%, fill: wash, stroke: 1.5pt + accent, clip: portrait.len() > 0, align(
    center + horizon,
    if portrait.len() > 0 { image(portrait, format: "jpg", width: 25mm) } else { icon(summary.icon, 17mm) },
  )),
  align(left, stack(
    spacing: 3.2mm,
    text(if summary.name.clusters().len() > 24 { 20pt } else { 30pt }, weight: "bold", summary.name),
    text(13pt, accent, smallcaps(summary.title)),
  )),
)
#if summary.text != "" { block(above: 3mm, text(10.5pt, emph(summary.text))) }
#v(3mm)

#if sheet.game == "multiverse" {
  grid(
    columns: (97mm, 1fr),
    column-gutter: 6mm,
    { banner("Attributes"); knot(); align(center, ("hits", "essence", "heroics").map(id => box(tally(id))).join(h(4mm, weak: true))) },
    part(summary.parts.first()),
  )
  for section in summary.parts.slice(1) { part(section) }
  context if here().page() == 1 { pagebreak(weak: true) }
  banner("Rules blocks")
  v(1.5mm)
  columns(2, gutter: 4mm, summary.rules.map(rules-block).join())
  pagebreak(weak: true)
  grid(columns: (1fr,) * 3, inset: 4mm, stroke: (paint: faint, thickness: 0.5pt, dash: "dashed"), ..summary.cards.map(card))
} else {
  traits()
  block(above: 4mm, text(12pt, tally("health")))
  for section in summary.parts { part(section) }
  banner("At the table")
  v(1mm)
  grid(columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 2.6mm, ..summary.rules.map(rule => grid.cell(
    breakable: false,
    text(8.5pt)[#icon(rule.icon, 3.6mm) #strong(rule.name) #h(0.3em) #rule.lines.first().last()],
  )))
}
