// The style sheet of the HTML report. Each verdict is a class that sets a colour.
#pragma once

#include <string_view>

namespace joink::judge {

inline constexpr std::string_view html_style = R"(
:root { color-scheme: light dark; --line: #8884; --faint: #8882; }
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem auto; max-width: 96rem; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid var(--line); }
a { color: inherit; }
pre { background: var(--faint); padding: .5rem .75rem; margin: .4rem 0; border-radius: 4px;
      max-height: 22rem; overflow: auto; }
img { display: block; max-width: 100%; max-height: 32rem; margin: .5rem 0; background: #fff; }
summary { cursor: pointer; padding: .15rem 0; overflow-wrap: anywhere; }
details > :not(summary) { margin-left: 1.2rem; }
.note { opacity: .7; }
.alarm { background: #b3261e; color: #fff; padding: .5rem .75rem; border-radius: 4px; }
.checks { list-style: none; padding: 0; }
.checks li { margin: .2rem 0; }

.AC { --colour: #24803f; } .WA { --colour: #c62828; } .TLE { --colour: #8e3fb0; }
.MLE, .OLE, .RTE { --colour: #b45f06; } .CE { --colour: #1769aa; } .JE { --colour: #37474f; }
.skipped { --colour: #767676; }
.badge { background: var(--colour); color: #fff; font-weight: 600; font-size: .8em;
         padding: .1em .45em; border-radius: 3px; }

.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .5rem; text-align: left; white-space: nowrap; font-weight: normal; }
thead th { vertical-align: bottom; font-size: .8em; opacity: .8; }
tbody th { white-space: normal; overflow-wrap: anywhere; min-width: 16rem; }
tbody tr { border-top: 1px solid var(--line); }
tbody tr:hover { background: var(--faint); }
.figure { text-align: right; }
.test { padding: 1px; }
.test.first { padding-left: .6rem; }
th.test span { writing-mode: vertical-rl; rotate: 180deg; max-height: 12rem; overflow: hidden; }
td.test a { display: block; width: 1.15rem; line-height: 1.15rem; border-radius: 3px;
            height: 1.15rem; background: var(--colour); color: #fff; font-size: .7em;
            text-align: center; text-decoration: none; }
td.test.AC a { opacity: .55; }
td.test.skipped a { opacity: .15; }
.bar { display: block; width: 7.5rem; height: .6rem; position: relative; background: var(--faint); }
.bar span { display: block; height: 100%; min-width: 1px; background: var(--colour); }
.bar::after { content: ""; position: absolute; left: 80%; top: -3px; bottom: -3px;
              border-left: 2px solid; }
)";

}  // namespace joink::judge
