// The style sheet of our web pages. Each verdict is a class that sets a colour.
#pragma once

#include <string_view>

namespace joink::judge {

inline constexpr std::string_view html_style = R"(
:root { color-scheme: light dark; --line: #8884; --faint: #8882; }
body { font: 15px/1.45 system-ui, sans-serif; margin: 1.5rem auto; max-width: 84rem; padding: 0 1rem;
       overflow-wrap: break-word; font-variant-numeric: tabular-nums; }
h1 { margin: 0 0 .6rem; font-size: 1.6rem; }
h2 { margin: 1.6rem 0 .4rem; font-size: 1.15rem; }
p { margin: .4rem 0; }
a { color: inherit; }
pre { background: var(--faint); padding: .5rem .75rem; margin: .4rem 0; border-radius: 4px;
      max-height: 22rem; overflow: auto; }
img { display: block; max-width: 100%; max-height: 32rem; margin: .5rem 0; background: #fff; }
summary { cursor: pointer; padding: .25rem 0; }
details > div { margin: 0 0 .6rem 1.1rem; }
.name, .name span { text-decoration: inherit; }
.name span { display: inline-block; max-width: 100%; vertical-align: top; }
[id] { scroll-margin-top: 7rem; }
.note { opacity: .75; }
.alarm { background: #b3261e; color: #fff; padding: .5rem .75rem; border-radius: 4px; }

.AC { --colour: #24803f; } .WA { --colour: #c62828; } .TLE { --colour: #8e3fb0; }
.MLE, .OLE, .RTE { --colour: #b45f06; } .CE { --colour: #1769aa; } .JE { --colour: #546e7a; }
.skipped { --colour: #767676; }
.badge { background: var(--colour); color: #fff; font-weight: 600; font-size: .8em;
         padding: .1em .45em; border-radius: 3px; white-space: nowrap; }
.banner { font-size: 1.2rem; font-weight: 600; padding: .6rem .9rem; background: var(--faint);
          border-left: .5rem solid var(--colour); border-radius: 4px; }

.scroll { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: .25rem 1rem .25rem 0; text-align: left; font-weight: normal; vertical-align: top; }
thead th, .heading { font-size: .85em; opacity: .75; }
tbody tr { border-top: 1px solid var(--line); }
.figure { text-align: right; white-space: nowrap; }
.contest thead th, .contest td:not(:last-child), .subtasks td { white-space: nowrap; }
.contest td:last-child { min-width: 12rem; }
.problems { margin-top: 2rem; }
.problems h2 { font-size: 1rem; margin-top: .8rem; }
.problems > details { border-top: 1px solid var(--line); }
.problems > details > summary { font-size: 1.1rem; padding: .5rem 0; }

.row { display: grid; gap: .1rem .75rem; align-items: center; padding: .3rem 0 .3rem 1.1rem;
       grid-template-columns: minmax(0, min(var(--names), 38%)) 3.8rem var(--scores) 9rem 5.6rem
                              minmax(0, 1fr); position: relative; }
.submission { border-top: 1px solid var(--line); }
summary.row:hover { background: var(--faint); }
summary.row::before { content: "\25B8"; position: absolute; left: .15rem; top: .3rem; }
[open] > summary.row::before { content: "\25BE"; }
.gist { grid-column: 1 / -1; font-size: .85em; opacity: .75; white-space: nowrap; overflow: hidden;
        text-overflow: ellipsis; }
[open] > summary > .gist { display: none; }
.bar { display: inline-block; width: 4rem; height: .55rem; position: relative; background: var(--faint); }
.bar span { display: block; height: 100%; min-width: 1px; background: var(--colour); }
.bar::after { content: ""; position: absolute; left: 80%; top: -3px; bottom: -3px;
              border-left: 1px solid; }
.marks { display: flex; height: 1rem; max-width: calc(var(--tests) * 1.2rem); }
.marks a { flex: 1; background: linear-gradient(var(--colour) 0 0) left / 84% 100% no-repeat; }
.marks a[href] { min-width: 2px; }
.marks .AC, .marks .skipped { background-size: 84% 45%; opacity: .6; }
.marks .skipped { opacity: .25; }
.marks .first { margin-left: .35rem; }

.filter label { margin-right: .8rem; white-space: nowrap; line-height: 2; }
.submissions:has([value=AC]:checked) .submission:not(.AC),
.submissions:has([value=WA]:checked) .submission:not(.WA),
.submissions:has([value=TLE]:checked) .submission:not(.TLE),
.submissions:has([value=MLE]:checked) .submission:not(.MLE),
.submissions:has([value=OLE]:checked) .submission:not(.OLE),
.submissions:has([value=RTE]:checked) .submission:not(.RTE),
.submissions:has([value=CE]:checked) .submission:not(.CE),
.submissions:has([value=JE]:checked) .submission:not(.JE),
.submissions:has([value=skipped]:checked) .submission:not(.skipped) { display: none; }

@media (max-width: 66rem) {
  .row { display: flex; flex-wrap: wrap; }
  .row.heading, .row > :empty { display: none; }
  .row > .name { flex: 1 0 calc(100% - 5rem); min-width: 0; }
  .row > .figure { font-size: .85em; }
  .marks, .gist { flex-basis: 100%; max-width: none; }
  .marks a { max-width: 1.6rem; }
  details > div { margin-left: .5rem; }
}
)";

}  // namespace joink::judge
