% The style of joink's statements and booklets, for XeLaTeX. It knows the macros that statements
% expect of problemtools, BAPCtools and Polygon.
\NeedsTeXFormat{LaTeX2e}
\ProvidesClass{booklet}
\PassOptionsToPackage{svgnames,dvipsnames,table}{xcolor}
\LoadClass[11pt,a4paper]{article}
\RequirePackage[hmargin=22mm,top=25mm,bottom=24mm,headheight=14pt]{geometry}
\RequirePackage{amsmath,amssymb,array,booktabs,cancel,capt-of,comment,enumitem,epigraph,eqparbox,
  fancyhdr,fancyvrb,float,graphicx,import,listings,longtable,multicol,multirow,newunicodechar,
  pdfpages,setspace,subfigure,tabularx,tikz,upquote,wrapfig,xspace,xstring}
\usetikzlibrary{arrows,arrows.meta,backgrounds,calc,decorations.pathreplacing,patterns,plotmarks,
  positioning,scopes,shapes}
\RequirePackage[normalem]{ulem}
\RequirePackage[no-math]{fontspec}
\RequirePackage[hidelinks,bookmarks=false,implicit=false]{hyperref}

% Fonts. Chinese, Japanese and Korean characters switch to theirs wherever they stand.
\setmainfont{CMU Serif}
\setsansfont{CMU Sans Serif}
\setmonofont{CMU Typewriter Text}
\newfontfamily\han@font{WenQuanYi Micro Hei}[AutoFakeBold,AutoFakeSlant,Scale=0.95]
\newXeTeXintercharclass\han@class
\def\han@range#1#2{\count@=#1\relax
  \loop\XeTeXcharclass\count@=\han@class\ifnum\count@<#2\advance\count@\@ne\repeat}
\han@range{"2E80}{"9FFF}\han@range{"AC00}{"D7AF}\han@range{"FF00}{"FFEF}
\@for\other:=0,4095\do{
  \XeTeXinterchartoks\other\han@class={\begingroup\han@font}
  \XeTeXinterchartoks\han@class\other={\endgroup}}
\XeTeXinterchartokenstate=1
\XeTeXlinebreaklocale "zh"
\XeTeXlinebreakskip=0pt plus 1pt
\def\math@sign#1#2{\newunicodechar{#1}{\ensuremath{#2}}}
\math@sign≤\le \math@sign≥\ge \math@sign≠\ne \math@sign≈\approx \math@sign−- \math@sign⋅\cdot
\math@sign×\times \math@sign∞\infty \math@sign∈\in \math@sign⊕\oplus \math@sign→\to
\tracinglostchars=1

% The page. No word is divided, since the rules for that differ with the language.
\parindent=0pt
\parskip=0.55\baselineskip plus 1pt
\hyphenpenalty=10000 \relpenalty=2000 \binoppenalty=3000 \clubpenalty=5000 \widowpenalty=5000
\emergencystretch=3em
\frenchspacing
\setlist{topsep=0pt,itemsep=0pt,parsep=0.25\baselineskip}
\lstset{basicstyle=\ttfamily,columns=fullflexible,keepspaces,breaklines}
\setcounter{secnumdepth}{0}
\def\head@style#1#2#3{\@startsection{#1}{#2}{0pt}{-1.2ex plus -.5ex}{.1ex}{\normalfont\sffamily\bfseries#3}}
\renewcommand\section{\head@style{section}1\large}
\renewcommand\subsection{\head@style{subsection}2\normalsize}
\renewcommand\addcontentsline[3]{}
\pagestyle{fancy}
\fancyhf{}
\fancyhead[L]{\small\sffamily\contestname}
\fancyhead[R]{\small\sffamily\problem@mark}
\fancyfoot[C]{\small\sffamily\thepage}
\newcommand\contestname{}
\def\problem@mark{}

% No picture or table is wider than the text.
\NewCommandCopy\plain@picture\includegraphics
\newsavebox\picture@box
\def\fitted@box{%
  \ifdim\wd\picture@box>\textwidth\resizebox{\textwidth}{!}{\usebox\picture@box}\else\usebox\picture@box\fi}
\def\fitted@picture#1{\leavevmode\sbox\picture@box{#1}\fitted@box}
\AddToHook{env/tabular/before}{\leavevmode\begingroup\setbox\picture@box=\hbox\bgroup}
\AddToHook{env/tabular/after}{\egroup\fitted@box\endgroup}
\def\fit@pictures{\RenewDocumentCommand\includegraphics{sO{}m}{\fitted@picture{\plain@picture[##2]{##3}}}}

% In XeTeX, a mark that is the text of a node needs a picture of its own.
\let\plain@mark\pgfuseplotmark
\def\pgfuseplotmark#1{\ifpgfpicture\plain@mark{#1}\else\tikz[overlay]{\plain@mark{#1}}\fi}

% The keys are those of headings.yaml.
\newcommand\setheading[2]{\@namedef{heading@#1}{#2}}
\newcommand\heading[1]{\@nameuse{heading@#1}}
\def\figurename{\heading{figure}}
\def\tablename{\heading{table}}

% \cover{subtitle}{author}{the list's rows} makes the first page of a booklet.
\newcommand\cover[3]{{\thispagestyle{empty}\centering\sffamily\null\vfill
  {\Huge\bfseries\contestname\par}\bigskip{\Large#1\par}\vfill
  {\large\bfseries\heading{problems}\par}
  \begin{minipage}{0.7\textwidth}\large\parskip=3pt #3\end{minipage}\par\vfill#2\par\vfill\clearpage}}
% \coverrow{number}{label}{colour}
\newcommand\coverrow[3]{\makebox[1.6em][l]{\balloon{#3}}\makebox[2em][l]{\bfseries#2}%
  \ref{title:#1}\dotfill\pageref{title:#1}\par}
\newcommand\balloon[1]{\ifx\\#1\\\else\definecolor{balloon}{HTML}{#1}%
  \tikz[baseline=-0.8ex]\draw[fill=balloon]circle(0.8ex);\fi}

% \startproblem{number}{label}{title}{limits} comes first in each problem's group, and
% \finishproblem last. A statement prints its own title with \problemname.
\newcommand\startproblem[4]{\typeout{joink: problem #1}%
  \def\problem@number{#1}\def\problemlabel{#2}\def\problemyamlname{#3}\def\problem@limits{#4}%
  \def\problem@prefix{\ifx\problemlabel\@empty\else\heading{problem}~\problemlabel. \fi}%
  \setcounter{figure}0\setcounter{table}0\setcounter{footnote}0\setcounter{equation}0%
  \global\sample@count=0 \fit@pictures}
\newcommand\finishproblem[1]{\@checkend{document}\remainingsamples#1\clear@wrap\clearpage}
\def\enter@title#1{\def\@currentlabel{#1}\label{title:\problem@number}\def\problem@mark{\problem@prefix#1}}
\newcommand\problemname[1]{%
  \if\relax\detokenize{#1}\relax\def\problem@title{\problemyamlname}\else\def\problem@title{#1}\fi
  {\centering\sffamily{\LARGE\bfseries\problem@prefix\problem@title\par}\problem@limits\par}%
  \enter@title\problem@title\medskip}
% A statement that is a PDF already keeps its pages.
\newcommand\finishedpages[1]{\let\includegraphics\plain@picture\enter@title\problemyamlname
  \includepdf[pages=-,scale=0.9,pagecommand=\thispagestyle{fancy}]{#1}}

% What comes next must start below an illustration.
\def\clear@wrap{\par\ifnum\c@WF@wrappedlines>1 \vspace{\numexpr\c@WF@wrappedlines-1\relax\baselineskip}\fi\WFclear}

% A sample is a stack of rows of one or two cells, so that a long one can go on on the next page.
% A short one moves there whole, since the glue around the penalty before it may fill half a page.
\newcount\sample@count
\newcommand\setsample[2]{\long\@namedef{sample@#1}{#2}}
\newcommand\nextsample{\global\advance\sample@count\@ne\@nameuse{sample@\the\sample@count}}
\newcommand\remainingsamples{%
  \@ifundefined{sample@\the\numexpr\sample@count+1\relax}{}{\nextsample\remainingsamples}}
\def\sample@cell#1#2{\hbox to#1{\kern5pt\vrule height 0.95em depth 0.3em width 0pt #2\hss}}
\def\sample@row#1#2{\penalty9000\nointerlineskip\hbox{\vrule\ifx\\#2\\\sample@cell{\dimexpr\textwidth-0.8pt}{#1}\else
  \sample@cell{\dimexpr0.5\textwidth-0.6pt}{#1}\vrule\sample@cell{\dimexpr0.5\textwidth-0.6pt}{#2}\fi\vrule}}
% \sampletable{left heading}{right heading}{rows}. An empty right side makes one wide cell.
\newcommand\sampletable[3]{\clear@wrap\addvspace\bigskipamount
  \vskip 0pt plus .5\textheight\penalty-100\vskip 0pt plus -.5\textheight{\small\sffamily\bfseries
  \hbox{\sample@cell{0.5\textwidth}{#1}\strut\kern5pt#2}\nobreak\kern1pt\hrule\mdseries\ttfamily
  \let\row\sample@row#3\nobreak\hrule}\medskip}
\newcommand\continued{\rlap{\tiny$\hookleftarrow$}}

% Statements for problemtools and BAPCtools use these.
\newcommand\illustration[3]{\begin{wrapfigure}{r}{#1\textwidth}\vspace{-\intextsep}%
  \raggedleft\includegraphics[width=#1\textwidth]{#2}\par\tiny#3\par\vspace{-\intextsep}\end{wrapfigure}\par}
\newenvironment{Input}{\section*{\heading{input}}}{\par}
\newenvironment{Output}{\section*{\heading{output}}}{\par}
\newenvironment{Interaction}{\section*{\heading{interaction}}}{\par}
\newenvironment{Explanation}{\section*{\heading{explanation}}}{\par}
\newcommand\fullproblemtitle{\problem@prefix\problemyamlname}
\newcommand\todo[1]{\textcolor{red}{[#1]}}
\newcommand\subbottom{\subfigure}
\newcommand\tightlist{}
\AtBeginDocument{\providecommand\num[2][]{\ensuremath{#2}}%
  \providecommand\si{\ClassError{booklet}{units need the package texlive-science}{}}%
  \providecommand\SI{\si}\providecommand\qty{\si}}
\newcommand\og{«~\ignorespaces}
\newcommand\fg{\unskip~»}

% Polygon's statements use these. Their samples come from the tests.
\newcommand\olympmacros{%
  \newenvironment{problem}[5]{}{}\newenvironment{example}[1][]{}{}%
  \newcommand\exmp[2]{}\let\exmpfile\exmp
  \DeclareRobustCommand\t[1]{\ifmmode\mathtt{##1}\else\texttt{##1}\fi}%
  \let\le\leqslant\let\ge\geqslant\let\leq\le\let\geq\ge
  \let\InputFile\Input\let\OutputFile\Output\let\Explanations\Explanation
  \def\Scoring{\section*{\heading{scoring}}}%
  \def\Note{\remainingsamples\section*{\heading{notes}}}\let\Notes\Note
  \let\Example\remainingsamples\let\Examples\Example}
