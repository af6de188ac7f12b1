// The chronicle as a book. Everything in it comes from `book`, which `chronicle.py` fills.
#let book = json(bytes(sys.inputs.book))
#let (ink, faint, accent, cord) = (rgb("#2b2118"), rgb("#665641"), rgb("#8a3b12"), rgb("#c2ad85"))

#set document(title: book.title)
#set text(font: ("Libertinus Serif", "Noto Sans CJK JP"), size: 11.5pt, fill: ink)
#set par(justify: true, leading: 0.62em, spacing: 1.2em)
#set page(
  paper: if book.paper == "letter" { "us-letter" } else { "a4" },
  margin: (x: 34mm, y: 28mm),
  footer: context if not book.long or here().page() > 1 {
    text(8.5pt, faint)[#book.title #h(1fr) #counter(page).display()]
  },
)

// A word too long for its line may break anywhere.
#show regex("[^\\s\u{200b}]{30,}"): word => word.text.clusters().join(sym.zws)
#show heading: set text(fill: accent, hyphenate: false)
#show heading: set par(justify: false)
#show heading.where(level: 1): title => block(
  above: 12mm, below: 6mm, width: 100%, sticky: true, inset: (bottom: 3mm), stroke: (bottom: 1pt + accent),
  text(22pt, weight: "regular", title.body),
)
#show heading.where(level: 2): title => block(above: 7mm, below: 3mm, sticky: true, text(12pt, smallcaps(title.body)))

#if book.long { v(30mm) }
#align(center, par(justify: false, text(30pt, accent, hyphenate: false, book.title)))
#align(center, line(length: 30%, stroke: cord))
#if book.long {
  v(14mm)
  outline(title: none, depth: 1)
  pagebreak()
}

#for (at, part) in book.blocks.enumerate() {
  let words = part.runs.map(((run, italic)) => if italic { emph(run) } else { run }).join()
  if part.secret != "" { words = [#emph[(Secret. #part.secret.)] #words] }
  if part.kind == "tale" {
    if book.long and at > 0 { pagebreak(weak: true) }
    heading(level: 1, part.speaker)
  } else if part.kind in ("part", "scene") {
    heading(level: if at == 0 and book.long { 1 } else { 2 }, part.speaker)
  } else if part.speaker != "" {
    pad(left: 4mm, block(stroke: (left: 1.5pt + cord), inset: (left: 3mm, y: 0.6mm))[#strong[#part.speaker:] #words])
  } else {
    par(words)
  }
}
