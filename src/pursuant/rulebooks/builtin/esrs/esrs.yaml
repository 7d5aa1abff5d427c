# Model-written. The codes and paragraph numbers are the regulation's; the wording is not.
format: 1
id: esrs
version: "1"
title: European Sustainability Reporting Standards (ESRS)
edition: >-
  Delegated Regulation (EU) 2023/2772 of 31 July 2023, Annex I. The revised standards of Regulation (EU)
  2026/1563, optional for financial year 2026 and required from 2027, reuse its codes for other topics.
description: >-
  The 82 disclosure requirements of the ESRS and the four minimum disclosure requirements, for a gap analysis of a
  sustainability statement. "Satisfied" means that the main datapoints are there, not that every datapoint is, nor that
  the figures are right. An index line that only names a requirement is not a disclosure; a nil figure is one. The
  topical standards apply to material matters only, and the phase-in reliefs of ESRS 1, Appendix C are not applied
  here, so scope out what does not concern the company. A report that admits to having no policy, action or target is
  flagged, although with reasons that can meet ESRS 2, paragraphs 62 and 72. The wording and the examples are
  model-written.
document_type:
  name: sustainability report
  terms: [sustainability, sustainable, ESG, ESRS, CSRD, non-financial, materiality, emissions, greenhouse gas, climate,
          value chain, stakeholders, corporate responsibility, human rights, biodiversity, renewable, diversity]
cautions:
  # E1-10, E1-11 and the GDRs exist only in the revision, and the other terms pair a code with its new subject.
  - terms: [2026/1563, in accordance with the revised ESRS, in accordance with the amended ESRS,
            in accordance with the simplified ESRS, under the revised ESRS, applies the revised ESRS, GDR-P, GDR-A, GDR-M,
            GDR-T, E1-10 internal carbon, E1-11 anticipated, E1-8 gross, E1-7 energy, E1-6 targets, S1-5 characteristics,
            S1-13 health and safety]
    text: >-
      This report may follow the revised ESRS (Regulation 2026/1563), whose codes differ: its E1-8 is gross emissions,
      which is E1-6 here. Findings carry the codes of Regulation 2023/2772 and rest on what the report says, never on its
      codes. The revision asks for fewer datapoints: the rulebook `esrs-2026` checks it.

requirements:
  - id: BP-1
    title: Basis for preparation
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 3-5
    severity: medium
    text: >-
      The statement says whether it is consolidated, whether it takes in the same entities as the financial statements,
      how far it covers the upstream and downstream value chain, and whether know-how or pending negotiations were left
      out.
    question: Which entities and which parts of the value chain does the statement cover, and was anything withheld?
    satisfied_when: >-
      The reporting boundary is described and compared with that of the accounts, with value chain coverage and any use
      of the options to omit.
    violated_when: The report admits that group entities are left out, or that its boundary departs from the accounts.
    fix: >-
      This statement is consolidated and covers the same entities as the financial statements. It extends to [upstream
      and downstream activities]. We have [not] withheld know-how or matters under negotiation.
    elements:
      - name: scope of consolidation
        terms: [consolidated, consolidation, individual basis, stand-alone, subsidiaries, reporting boundary, perimeter,
                reporting scope, entities]
      - name: value chain coverage
        terms: [value chain, upstream, downstream, supply chain, suppliers]
      - name: use of the options to omit information
        terms: [omit, omitted, omission, withheld, withhold, left out, intellectual property, know-how, sensitive,
                exemption, negotiation, confidential]
    attributes:
      pillar: general
      area: basis
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:BP-1"]

  - id: BP-2
    title: Specific circumstances
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 6-17
    severity: medium
    text: >-
      The statement explains its time horizons, estimates and measurement uncertainty, changes of method, restated
      figures and prior-period errors, along with other frameworks applied, incorporation by reference and phase-in
      reliefs used.
    question: What must a reader know about estimates, restatements, time horizons and reliefs to interpret the figures?
    satisfied_when: >-
      Estimated or uncertain figures are identified, and changes or corrections since the last report are explained or
      said to be absent.
    violated_when: Figures were changed or estimated, and the report declines to say which or by how much.
    fix: >-
      [Metrics] rest on estimates from [sources] and are uncertain because [reason]. We restated [figure] from [old] to
      [new] owing to [change or error]. We use these phase-in reliefs: [list].
    elements:
      - name: estimates and uncertainty
        terms: [estimate, estimation, uncertainty, uncertain, proxy, assumption, extrapolated, approximation,
                sector average, judgement]
      - name: changes and errors since the last report
        terms: [restate, recalculated, recalculation, error, corrected, change, revised, adjusted, comparative,
                first year, first time, reclassified]
    attributes:
      pillar: general
      area: basis
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:BP-2"]

  - id: GOV-1
    title: Composition and role of the governing bodies
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 19-23
    severity: high
    text: >-
      The statement describes the board, supervisory bodies and executive management: their members, gender diversity
      and independence, which of them oversees sustainability matters, and the sustainability expertise that they have
      or can call on.
    question: Who sits on the governing bodies, who among them answers for sustainability, and with what expertise?
    satisfied_when: >-
      Composition, diversity and independence are given, and oversight of sustainability is assigned to named bodies or
      roles with relevant skills.
    violated_when: The report says that no governing body has responsibility for sustainability matters.
    fix: >-
      The board has [number] executive and [number] non-executive members, of whom [share] are women and [share]
      independent. [Committee] oversees sustainability and draws on expertise in [fields].
    elements:
      - name: composition and independence
        terms: [independent, independence, non-executive, members, composition, composed, employee representatives]
      - name: gender diversity
        terms: [women, woman, female, gender, diversity]
      - name: responsibility for oversight
        terms: [oversee, overseen, oversight, responsible, responsibility, accountable, supervise, mandate, charter,
                terms of reference, monitor]
      - name: sustainability expertise
        terms: [expertise, expert, skills, competence, competency, experience, knowledge, training, qualification]
    attributes:
      pillar: general
      area: governance
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:GOV-1"]

  - id: GOV-2
    title: Sustainability matters brought before the governing bodies
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 24-26
    severity: medium
    text: >-
      The statement says who briefs the board and its committees on sustainability and how often, how they weigh it in
      strategy and major transactions, and which matters they discussed during the year.
    question: How and how often is the board informed about sustainability, and what did it deal with this year?
    satisfied_when: >-
      The reporting line and its frequency are given, with the sustainability topics that were on the agenda.
    violated_when: The report says that the governing bodies receive no regular information on sustainability.
    fix: >-
      [Role] briefs [body] every [interval]. During the year it dealt with [matters], and took them into account in
      [decisions].
    elements:
      - name: how often they are informed
        terms: [quarter, annual, month, regular, twice, times, every, each meeting, meetings, periodic, once a year,
                half-year, biannual]
      - name: matters dealt with in the year
        terms: [discussed, addressed, reviewed, agenda, considered, approved, topics, dealt, examined, debated, covered,
                focused]
    references: [IRO-1]
    attributes:
      pillar: general
      area: governance
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:GOV-2"]

  - id: GOV-3
    title: Sustainability in incentive schemes
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 27-29
    severity: medium
    text: >-
      The statement says how the bonuses and long-term incentives of board members and executives depend on
      sustainability or climate performance: the criteria, their share of variable remuneration, and who approves the
      schemes.
    question: Is executive pay tied to sustainability performance, by which measures and to what extent?
    satisfied_when: >-
      The criteria, their weight and the approving body are given, or the report states plainly that pay has no such
      link.
    violated_when: The report mentions a link to pay but withholds the criteria or their weight.
    fix: >-
      [Share] of the variable pay of [executives] depends on [sustainability criteria]. [Body] approves and updates the
      scheme.
    elements:
      - name: sustainability criteria
        terms: [emissions, CO2, GHG, climate, safety, diversity, ESG, sustainability, engagement, non-financial,
                environmental]
      - name: share of variable pay
        terms: [weight, share, proportion, percent, per cent, account for, make up, of the bonus, of the annual,
                of variable, of the variable, of the short-term, of the long-term, fifth, quarter, third, not linked,
                no link]
      - name: who approves the scheme
        terms: [remuneration committee, compensation committee, supervisory board, board of directors, general meeting,
                shareholders, approved, approval, not linked, no link]
    attributes:
      pillar: general
      area: governance
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:GOV-3"]

  - id: GOV-4
    title: Statement on due diligence
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 30-33
    severity: medium
    text: >-
      The statement maps the core steps of human rights and environmental due diligence, from embedding it in governance
      to tracking results, to the sections that describe them.
    question: Where does the statement describe each step of due diligence?
    satisfied_when: A table or passage ties the steps of due diligence to parts of the statement.
    violated_when: The report says that it has no due diligence process or has not mapped it.
    fix: >-
      Our due diligence is described as follows: governance and strategy [section]; stakeholder engagement [section];
      assessing impacts [section]; taking action [section]; tracking results [section].
    attributes:
      pillar: general
      area: governance
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:GOV-4"]

  - id: GOV-5
    title: Internal control over sustainability reporting
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 34-36
    severity: medium
    text: >-
      The statement describes risk management and internal controls over sustainability data and reporting: the main
      risks of misstatement, the checks that answer them, and how findings reach management and the audit committee.
    question: What controls make the reported sustainability data reliable, and who hears of weaknesses?
    satisfied_when: >-
      Reporting risks and their controls are described, with the route by which findings are reported. General
      enterprise risk management is not enough.
    violated_when: The report says that sustainability data is outside any system of internal control.
    fix: >-
      The main risks to our sustainability reporting are [risks], which we address through [controls]. [Function]
      reports its findings to [body] every [interval].
    elements:
      - name: main reporting risks
        terms: [risk, misstatement, completeness, accuracy, error, incomplete]
      - name: controls
        terms: [control, four-eyes, validation, validated, reconciliation, plausibility, check, sign-off, review]
      - name: reporting of findings
        terms: [audit committee, board, findings, reported to, management, escalated]
    attributes:
      pillar: general
      area: governance
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:GOV-5"]

  - id: SBM-1
    title: Strategy, business model and value chain
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 38-42
    severity: high
    text: >-
      The statement describes the main products and services, markets and customer groups, headcount by region and
      revenue, the business model with its upstream and downstream value chain, and how the strategy bears on
      sustainability.
    question: >-
      What does the company sell, where and to whom, through what value chain, and how does its strategy relate to
      sustainability?
    satisfied_when: Products, markets, the value chain and the sustainability side of the strategy are described.
    violated_when: The report says that the business model or value chain has not been described or mapped.
    fix: >-
      We provide [products] to [customers] in [markets], with [headcount by region]. Upstream we rely on [inputs];
      downstream we sell through [channels]. Our strategy addresses sustainability through [goals].
    elements:
      - name: products and services
        terms: [product, service, solution, brands, portfolio, manufacture, segment, division, business area, offering,
                make]
      - name: markets and customers
        terms: [market, customer, client, consumer, countries, region, retailers]
      - name: value chain
        terms: [value chain, upstream, downstream, supply chain, suppliers, raw materials, distribution, sourcing,
                inputs]
      - name: strategy
        terms: [strategy, strategic, ambition, goal, priority, pillar]
    attributes:
      pillar: general
      area: strategy
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:SBM-1"]

  - id: SBM-2
    title: Interests and views of stakeholders
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 43-45
    severity: medium
    text: >-
      The statement names the key stakeholder groups, how and why the company engages with them, what they expect, and
      how their views reach the board and shape the strategy and business model.
    question: Who are the key stakeholders, how are they heard, and what changed as a result?
    satisfied_when: Stakeholder groups, forms of engagement and the use made of the results are described.
    violated_when: The report says that stakeholders' views are not gathered or not taken into account.
    fix: >-
      We engage with [groups] through [channels]. They told us [views], which were reported to [body] and led to
      [changes].
    elements:
      - name: key stakeholders
        terms: [employees, customers, investors, suppliers, communities, NGOs, shareholders, authorities, regulators]
      - name: forms of engagement
        terms: [survey, meeting, dialogue, interview, workshop, consultation, forum, roadshow, panel, round table,
                visit]
      - name: use made of their views
        terms: [outcome, feedback, input, inform, taken into account, shape, result, feed, led to, influence,
                incorporated, considered, response]
    references: [IRO-1]
    attributes:
      pillar: general
      area: strategy
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:SBM-2"]

  - id: SBM-3
    title: Material impacts, risks and opportunities
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 46-49
    severity: high
    text: >-
      The statement lists the material positive and negative impacts, risks and opportunities, where in the value chain
      and over what time horizon they arise, their effects on the business and its finances, and how resilient the
      strategy is to them.
    question: >-
      Which impacts, risks and opportunities are material, where do they lie, and how do they affect the strategy?
    satisfied_when: >-
      Each material matter is described and located, with its time horizon and its bearing on strategy and resilience.
    violated_when: The report says that it has not determined its material impacts, risks and opportunities.
    fix: >-
      Our material impacts, risks and opportunities are [list], arising in [part of the value chain] over the [time
      horizon]. They affect our strategy and finances through [effects]. Our resilience analysis found [result].
    elements:
      - name: impacts
        terms: [impact, harm]
      - name: risks and opportunities
        terms: [risk, opportunity]
      - name: place in the value chain
        terms: [own operations, upstream, downstream, value chain, supply chain, suppliers, use phase]
      - name: time horizons
        terms: [short term, medium term, long term, time horizon, timeframe, short medium, mid-term]
      - name: resilience of the strategy
        terms: [resilience, resilient, robust, scenario, stress test, withstand]
    references: [IRO-1]
    attributes:
      pillar: general
      area: impacts
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:SBM-3"]

  - id: IRO-1
    title: How materiality was assessed
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 51-53
    severity: high
    text: >-
      The statement explains the double materiality assessment: how impacts, risks and opportunities were identified and
      scored for severity, likelihood and financial effect, with what thresholds, scenarios, site screening and
      stakeholder input.
    question: By what process were material impacts, risks and opportunities identified and ranked?
    satisfied_when: >-
      The method is described for both impact and financial materiality, with its criteria and who was consulted.
    violated_when: >-
      The report says that no materiality assessment was made, or that it looked at only one of the two perspectives.
    fix: >-
      We identified impacts, risks and opportunities from [sources] and consulted [stakeholders]. We scored impacts on
      severity and likelihood, and risks and opportunities on financial size and likelihood, with a threshold of
      [value].
    elements:
      - name: impact materiality
        terms: [impact materiality, severity, scale, irremediable, irremediability, inside-out, double materiality,
                impacts on people]
      - name: financial materiality
        terms: [financial materiality, financial effect, financial impact, outside-in, magnitude, double materiality,
                financially]
      - name: scoring and thresholds
        terms: [threshold, score, likelihood, probability, rated, rank, prioritised, prioritized, criteria, cut-off]
      - name: stakeholder input
        terms: [stakeholder, interview, consulted, survey, workshop, experts]
    attributes:
      pillar: general
      area: impacts
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:IRO-1"]

  - id: IRO-2
    title: Disclosure requirements covered
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 54-59
    severity: medium
    text: >-
      The statement provides a content index of the disclosure requirements that it meets and a table of datapoints from
      other EU legislation, and explains how it chose what to report and which topics it left out as not material.
    question: Does the statement show which requirements it covers and why others are left out?
    satisfied_when: >-
      The report presents its content index and its table of datapoints from other EU laws. If climate change is found
      not material, it explains why in detail.
    violated_when: The report says that it has no index, or drops climate change without an explanation.
    fix: >-
      The index in [section] locates each requirement that we report on, and a second table covers the datapoints from
      other EU legislation. We omit [topics] as not material because [reasons].
    elements:
      - name: content index
        terms: [index, list of disclosure requirements, disclosure requirements covered,
                disclosure requirements complied, table, overview, appendix]
      - name: datapoints from other EU legislation
        terms: [EU legislation, EU law, EU regulations, European legislation, SFDR, Pillar 3, Benchmark Regulation,
                Climate Law, Appendix B]
    references: [IRO-1]
    attributes:
      pillar: general
      area: basis
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["esrs:IRO-2"]

  - id: MDR-P
    title: What to say about each policy
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 63-65
    severity: medium
    text: >-
      For each policy on a material matter, the statement gives its key contents, its scope and exclusions, the most
      senior role accountable for it, and where relevant the outside standards that it follows and how it is made
      available.
    question: Does each policy come with its scope and an accountable owner?
    satisfied_when: >-
      Policies are described with what and whom they cover and who answers for them. Check each material matter, for one
      good description does not vouch for the rest.
    violated_when: A material matter has no policy, or a policy has no owner, and no reason is given.
    fix: >-
      [Policy] aims to [objectives] and applies to [scope]. [Senior role] is accountable for it. It follows [standards]
      and is available at [place].
    elements:
      - name: scope of the policy
        terms: [applies, apply, applicable, scope, cover, binding, binds, group-wide, all employees, all sites, extends,
                valid]
      - name: who is accountable
        terms: [responsible, responsibility, accountable, accountability, owner, owned, oversee, overseen, chief,
                head of, director, vice president, led by, CEO, CHRO, answers for, approved by, adopted by, signed by]
    attributes:
      pillar: general
      area: policies
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["ESRS 2 MDR-P"]

  - id: MDR-A
    title: What to say about each action
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 66-69
    severity: medium
    text: >-
      For each action plan on a material matter, the statement gives the key actions and expected outcomes, their scope
      and time horizon, progress so far, and any significant capital and operating expenditure, now and in future.
    question: Do the actions come with a timetable and the resources behind them?
    satisfied_when: >-
      Actions are described with their timing and their funding, or the report says that they need no significant
      spending. Check each material matter.
    violated_when: A material matter has no actions and no reason is given, or the spending on them is not tracked.
    fix: >-
      [Action] covers [scope], is due by [year] and should achieve [outcome]. We spent [amount] on it this year (note
      [number]) and plan a further [amount].
    elements:
      - name: time horizon
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2035", "2040", "2050", time horizon, timeline,
                timetable, completed, completion, ongoing, short term, medium term, long term, next year, due]
      - name: resources
        terms: [CapEx, OpEx, invest, expenditure, spent, spend, budget, EUR, euro, million, cost, funding, funded,
                financed, resources, allocated]
    attributes:
      pillar: general
      area: actions
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["ESRS 2 MDR-A"]

  - id: MDR-M
    title: What to say about each metric
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 73-77
    severity: medium
    text: >-
      For each metric, the statement gives a clear definition, the calculation method with its significant assumptions
      and limitations, and whether an outside body other than the assurance provider has validated it.
    question: Can a reader tell how each figure was produced and who has validated it?
    satisfied_when: >-
      Metrics come with definitions, methods and assumptions, and a word on outside validation. Check each material
      matter.
    violated_when: The report says that its methods are undocumented or will not be disclosed.
    fix: >-
      [Metric] is defined as [definition] and calculated from [data], assuming [assumptions]. Its limitations are
      [limitations]. It has [not] been validated by [outside body].
    elements:
      - name: method and assumptions
        terms: [method, methodology, calculated, calculation, assumption, assume, defined, definition, measured,
                estimated, factors, accounting policy, derived]
      - name: outside validation
        terms: [validated, validation, verified, verification, verifier, external body, third party, certified,
                accredited, externally]
    attributes:
      pillar: general
      area: metrics
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["ESRS 2 MDR-M"]

  - id: MDR-T
    title: What to say about each target
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 78-81
    severity: medium
    text: >-
      For each target, the statement gives a measurable level and its scope, the baseline value and base year, the
      deadline and milestones, the method behind it, and progress. Where there is no target, it says how effectiveness
      is tracked instead.
    question: Is each target measurable and dated, with a baseline and reported progress?
    satisfied_when: Targets come with a baseline, a deadline and performance against them. Check each material matter.
    violated_when: A material matter has neither a target nor another way to track results, and no reason is given.
    fix: >-
      We aim for [level] across [scope] by [year], from [baseline value] in [base year]. The target rests on [method].
      This year we reached [result].
    elements:
      - name: baseline
        terms: [base year, baseline, base value, reference year, compared with, compared to, against, versus, vs,
                relative to, levels, from 2015, from 2018, from 2019, from 2020, from 2021, from 2022, from 2023]
      - name: deadline
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: progress
        terms: [progress, on track, achieved, reached, status, ahead of, behind, so far, to date, performance, actual,
                result, stood at]
    attributes:
      pillar: general
      area: targets
      mandatory: ["ESRS 2 applies whatever the materiality assessment finds"]
    aliases: ["ESRS 2 MDR-T"]

  - id: E1-1
    title: Climate transition plan
    category: E1 Climate change
    citation: ESRS E1, paragraphs 14-17
    severity: high
    text: >-
      The statement sets out the transition plan for climate change mitigation: how it fits the Paris Agreement's
      warming limit, its decarbonisation levers and funding, locked-in emissions, board approval and progress. A company
      with no plan says whether and when it will adopt one.
    question: Is there an approved, funded plan to bring the business in line with a 1.5°C pathway?
    satisfied_when: >-
      The plan is described with its 1.5°C alignment, levers, investment, locked-in emissions and approval.
    violated_when: The report says that there is no transition plan and gives no word on adopting one.
    fix: >-
      Our transition plan, approved by [body], follows a 1.5°C pathway through [levers] and is backed by [amount].
      Locked-in emissions from [assets] are [assessment]. Progress so far is [status].
    elements:
      - name: fit with 1.5°C
        terms: ["1.5", Paris, science-based, SBTi, climate neutrality, net zero]
      - name: decarbonisation levers
        terms: [lever, electrification, renewable, efficiency, fuel switch, hydrogen, low-carbon, phase out]
      - name: investment and funding
        terms: [CapEx, OpEx, invest, expenditure, spent, spend, budget, EUR, euro, million, cost, funding, funded,
                financed, resources, allocated]
      - name: locked-in emissions
        terms: [locked-in, lock-in, stranded, long-lived, remaining life]
      - name: approval by the governing bodies
        terms: [approved, approval, adopted, endorsed, signed off, board]
    references: [E1-3, E1-4]
    attributes: {pillar: environment, area: strategy}
    aliases: ["esrs:E1-1"]

  - id: E1-2
    title: Climate policies
    category: E1 Climate change
    citation: ESRS E1, paragraphs 22-25
    severity: medium
    text: >-
      The statement describes the policies on climate change, and whether they deal with cutting greenhouse gas
      emissions, adapting to a changing climate, energy efficiency and renewable energy.
    question: Which policies govern climate mitigation, adaptation and energy?
    satisfied_when: >-
      A climate, energy or environmental policy is described, with the climate areas that it does and does not cover.
    violated_when: The report says that it has no climate policy.
    fix: >-
      Our [climate policy] covers mitigation, adaptation, energy efficiency and renewable energy across [scope]. [Senior
      role] is accountable for it.
    elements:
      - name: mitigation
        terms: [mitigation, mitigate, emissions, decarbonisation, decarbonization, decarbonise, carbon, GHG, net zero]
      - name: adaptation
        terms: [adapt, resilience, resilient, physical risk, extreme weather, flood, physical climate]
      - name: energy efficiency and renewables
        terms: [energy, renewable, electricity, solar, wind]
    references: [MDR-P]
    attributes: {pillar: environment, area: policies}
    aliases: ["esrs:E1-2"]

  - id: E1-3
    title: Climate actions and resources
    category: E1 Climate change
    citation: ESRS E1, paragraphs 26-29
    severity: high
    text: >-
      The statement lists the actions taken and planned to cut greenhouse gas emissions or adapt to climate change, such
      as energy efficiency, electrification and renewable power, with the reductions achieved or expected and the money
      spent.
    question: What is being done about climate change, with what effect and at what cost?
    satisfied_when: Concrete measures are named, with their emission savings and the expenditure on them.
    violated_when: The report says that no climate action has been taken or planned.
    fix: >-
      Under [lever] we carried out [actions], saving [tonnes] of CO2e, and expect a further [tonnes] by [year]. They
      took [CapEx and OpEx] (note [number]).
    elements:
      - name: emission reductions achieved or expected
        terms: [reduce, reduction, saving, saved, cut, cutting, avoid, lower, tonnes, tCO2e, abatement, decrease]
      - name: resources
        terms: [CapEx, OpEx, invest, expenditure, spent, spend, budget, EUR, euro, million, cost, funding, funded,
                financed, resources, allocated]
    references: [MDR-A]
    attributes: {pillar: environment, area: actions}
    aliases: ["esrs:E1-3"]

  - id: E1-4
    title: Climate targets
    category: E1 Climate change
    citation: ESRS E1, paragraphs 30-34
    severity: high
    text: >-
      The statement gives the targets for reducing Scope 1, 2 and 3 greenhouse gas emissions and any other climate or
      energy targets, with base year, target year, and whether they are science-based.
    question: By how much and by when will emissions fall, from what base, and is that in line with 1.5°C?
    satisfied_when: Gross reduction targets are given with their scopes, base year, target year and scientific basis.
    violated_when: The report says that no emission reduction target has been set.
    fix: >-
      We will cut gross Scope [scopes] emissions by [share] by 2030 from [tonnes] in [base year]. The target is [not]
      science-based and compatible with 1.5°C, according to [method].
    elements:
      - name: scopes covered
        terms: [scope 1, scope 2, scope 3, all scopes, own operations, value chain, direct emissions]
      - name: base year
        terms: [base year, baseline, base value, reference year, compared with, compared to, against, versus, vs,
                relative to, levels, from 2015, from 2018, from 2019, from 2020, from 2021, from 2022, from 2023]
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: scientific basis
        terms: [science-based, SBTi, "1.5", Paris, scientific, well-below, pathway]
    references: [MDR-T]
    attributes: {pillar: environment, area: targets}
    aliases: ["esrs:E1-4"]

  - id: E1-5
    title: Energy consumption and mix
    category: E1 Climate change
    citation: ESRS E1, paragraphs 35-43
    severity: high
    text: >-
      The statement gives total energy consumption in megawatt-hours, split into fossil, nuclear and renewable sources,
      and any energy produced. Companies in high climate impact sectors add a split by fuel and energy intensity on net
      revenue.
    question: How much energy was used, and from which sources?
    satisfied_when: >-
      Total consumption is given with its fossil, nuclear and renewable parts. Check the fuel split and intensity if the
      sector calls for them.
    violated_when: The report says that energy consumption is not measured.
    fix: >-
      We consumed [total] MWh, of which [amount] was fossil, [amount] nuclear and [amount] renewable. Energy intensity
      in high climate impact sectors was [MWh per unit of net revenue].
    elements:
      - name: total consumption
        terms: [total, MWh, GWh, TWh, kWh, GJ, TJ, gigajoules, megawatt]
      - name: fossil sources
        terms: [fossil, non-renewable, natural gas, coal, oil, diesel, petroleum]
      - name: nuclear sources
        terms: [nuclear]
      - name: renewable sources
        terms: [renewable, solar, wind, biomass, hydro, green electricity, biogas]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E1-5"]

  - id: E1-6
    title: Gross greenhouse gas emissions
    category: E1 Climate change
    citation: ESRS E1, paragraphs 44-55
    severity: high
    text: >-
      The statement gives gross Scope 1, Scope 2 and Scope 3 greenhouse gas emissions and their total in tonnes of CO2
      equivalent, with Scope 2 both location-based and market-based, Scope 3 by significant category, and emissions
      intensity on net revenue.
    question: What were the gross emissions in each scope, by both Scope 2 methods, and per unit of revenue?
    satisfied_when: >-
      Figures are given for Scope 1, both Scope 2 methods, Scope 3 and intensity. A target or an index line is not a
      figure.
    violated_when: The report says that emissions are not measured, or gives them only net of offsets.
    fix: >-
      Gross emissions in tCO2e were: Scope 1 [amount]; Scope 2 [amount] location-based and [amount] market-based; Scope
      3 [amount by category]; total [amount by each method], or [amount] per million of net revenue.
    elements:
      - name: Scope 1
        terms: [scope 1, scope1, scope one, scope I, direct emissions, direct GHG, direct greenhouse gas, direct CO2]
      - name: Scope 2 location-based
        terms: [location-based, locationbased, location and market, location method, location approach, grid average,
                locational]
      - name: Scope 2 market-based
        terms: [market-based, marketbased, market and location, market method, market approach, supplier-specific]
      - name: Scope 3
        terms: [scope 3, scope3, scope three, scope III, 2 and 3, 1 2 3, scope 1-3, value chain emissions,
                other indirect, purchased goods, use of sold products]
      - name: emissions intensity
        terms: [intensity, per net revenue, per revenue, per million, per EUR, per euro, per unit of revenue,
                of net revenue, tCO2e/EUR, tCO2e/MEUR, tCO2e/€m]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E1-6"]

  - id: E1-7
    title: Greenhouse gas removals and carbon credits
    category: E1 Climate change
    citation: ESRS E1, paragraphs 56-61
    severity: medium
    text: >-
      The statement gives the tonnes of greenhouse gases removed and stored in its own operations and value chain, and
      the carbon credits or offsets cancelled or planned, with their quality standards and their part in any net-zero or
      neutrality claim.
    question: Does the company rely on removals or carbon credits, in what amounts and of what quality?
    satisfied_when: >-
      Removals and credits are quantified apart from gross emissions, or the report says that there are none.
    violated_when: Neutrality is claimed on the strength of credits whose amount or quality is not disclosed.
    fix: >-
      We removed and stored [tonnes] through [projects], and cancelled [tonnes] of credits certified under [standard].
      Neither is deducted from our gross emissions or targets.
    elements:
      - name: removals and storage
        terms: [removal, remove, storage, stored, sequestration, sequestered, capture, sink, biochar, neutralise,
                neutralize]
      - name: carbon credits
        terms: [credit, offset, offsetting, certificates, compensation, compensate, Gold Standard, Verra, VCS]
    references: [MDR-M, E1-4]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E1-7"]

  - id: E1-8
    title: Internal carbon pricing
    category: E1 Climate change
    citation: ESRS E1, paragraphs 62-63
    severity: low
    text: >-
      The statement says whether an internal carbon price, such as a shadow price or carbon fee, guides decisions, and
      if so the price per tonne, where it applies and the share of emissions that it covers.
    question: Is there an internal carbon price, at what level and for which decisions?
    satisfied_when: The scheme, its price and its reach are given, or the report says that there is none.
    violated_when: A scheme is mentioned but its price or reach is withheld.
    fix: >-
      We apply a [shadow price or fee] of [amount] per tonne to [decisions], based on [source]. It covers [share] of our
      emissions in each scope.
    elements:
      - name: price applied
        terms: [per tonne, per ton, per metric, EUR, euro, USD, tCO2e, tCO2, not apply, not use, no internal, not have,
                not currently, not operate, not introduced, not yet]
      - name: where it applies
        terms: [investment, CapEx, projects, business case, scope, cover, decisions, procurement, business units,
                travel, not apply, not use, no internal, not have, not currently, not operate, not introduced, not yet]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E1-8"]

  - id: E1-9
    title: Anticipated financial effects of climate change
    category: E1 Climate change
    citation: ESRS E1, paragraphs 64-70
    severity: medium
    text: >-
      The statement estimates the future financial effects of physical climate risks and transition risks, such as the
      assets and revenue exposed, stranded assets and carbon costs, and the gains expected from climate opportunities.
    question: How much of the assets and revenue is at risk from climate change, and what could be gained?
    satisfied_when: >-
      Effects are given for physical risks, transition risks and opportunities, in money unless a relief allows words
      alone.
    violated_when: The report says that these effects have not been assessed.
    fix: >-
      Assets of [amount] and revenue of [amount] face material physical risk, and [amounts] face transition risk, over
      [time horizon]. We expect [savings or revenue] from climate opportunities.
    elements:
      - name: physical risks
        terms: [physical, flood, storm, heat, drought, wildfire, extreme weather, sea level, acute, chronic]
      - name: transition risks
        terms: [transition, carbon price, carbon cost, ETS, stranded, allowances, carbon tax, CBAM, regulation]
      - name: opportunities
        terms: [opportunity, savings, low-carbon products, market size, additional revenue, growth, upside]
    references: [SBM-3]
    attributes: {pillar: environment, area: financial effects}
    aliases: ["esrs:E1-9"]

  - id: E2-1
    title: Pollution policies
    category: E2 Pollution
    citation: ESRS E2, paragraphs 12-15
    severity: medium
    text: >-
      The statement describes the policies to prevent and control pollution of air, water and soil, to replace
      substances of concern, and to avoid and contain spills and other emergencies.
    question: Which policies govern pollution, hazardous substances and environmental incidents?
    satisfied_when: >-
      A policy is described that deals with pollutants, harmful substances and incidents, as far as each is material.
    violated_when: The report says that it has no pollution policy.
    fix: >-
      Our [policy] commits [scope] to prevent pollution of air, water and soil, to phase out [substances], and to
      prepare for and contain incidents.
    elements:
      - name: pollution of air, water and soil
        terms: [air, soil, water, pollution, pollutant, discharge, effluent]
      - name: substances of concern
        terms: [substance, chemical, SVHC, hazardous, REACH, toxic, solvent]
      - name: incidents and emergencies
        terms: [incident, emergency, spill, accident, leak, contingency]
    references: [MDR-P]
    attributes: {pillar: environment, area: policies}
    aliases: ["esrs:E2-1"]

  - id: E2-2
    title: Pollution actions and resources
    category: E2 Pollution
    citation: ESRS E2, paragraphs 16-19
    severity: medium
    text: >-
      The statement lists the actions taken and planned to avoid, reduce or clean up pollution, such as filters,
      effluent treatment, replacing chemicals and remediating soil, and the resources given to them.
    question: What is being done to prevent or clean up pollution, and with what resources?
    satisfied_when: Concrete measures against pollutants or harmful substances are described.
    violated_when: The report says that no action on pollution has been taken or planned.
    fix: >-
      At [sites] we carried out [measures] to [avoid, reduce or remediate] [pollutants], at a cost of [amount]. [Further
      measures] are due by [year].
    references: [MDR-A]
    attributes: {pillar: environment, area: actions}
    aliases: ["esrs:E2-2"]

  - id: E2-3
    title: Pollution targets
    category: E2 Pollution
    citation: ESRS E2, paragraphs 20-25
    severity: medium
    text: >-
      The statement gives the targets for cutting air pollutants, discharges to water, soil pollution and substances of
      concern, and says whether each is required by law or voluntary.
    question: Which pollutants or substances will be cut, by how much and by when?
    satisfied_when: A measurable, dated pollution target is given, with its legal or voluntary nature.
    violated_when: The report says that it has no pollution target.
    fix: We will cut [pollutant] by [share] by [year] from [baseline]. The target is [voluntary or required by law].
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: whether voluntary or required by law
        terms: [voluntary, voluntarily, mandatory, law, legal, legislation, regulation, regulatory, directive, permit,
                statutory, self-imposed]
    references: [MDR-T]
    attributes: {pillar: environment, area: targets}
    aliases: ["esrs:E2-3"]

  - id: E2-4
    title: Pollutants emitted to air, water and soil
    category: E2 Pollution
    citation: ESRS E2, paragraphs 26-31
    severity: high
    text: >-
      The statement gives the amount of each pollutant emitted to air, water and soil, such as nitrogen oxides, sulphur
      dioxide, dust, volatile organic compounds and heavy metals, and of microplastics, with trends and measurement
      methods. Greenhouse gases are reported elsewhere.
    question: How much of each pollutant was released, and how was it measured?
    satisfied_when: Amounts are given by pollutant and medium, with the way in which they were obtained.
    violated_when: The report says that pollutant emissions are not measured or not consolidated.
    fix: >-
      We emitted [amount of each pollutant] to air, [amounts] to water and [amounts] to soil, and generated or used
      [amount] of microplastics. The figures come from [method].
    elements:
      - name: emissions to air
        terms: [air, NOx, SOx, SO2, VOC, NMVOC, dust, particulate, nitrogen oxides, ammonia, atmosphere]
      - name: emissions to water or soil
        terms: [water, soil, effluent, wastewater, COD, TOC, discharge, phosphorus, land]
      - name: measurement method
        terms: [measured, measurement, monitoring, calculated, estimated, sampling, sample, method, methodology,
                mass balance, laboratory]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E2-4"]

  - id: E2-5
    title: Substances of concern
    category: E2 Pollution
    citation: ESRS E2, paragraphs 32-35
    severity: medium
    text: >-
      The statement gives the amounts of substances of concern that are procured, used or generated and that leave the
      sites in products or emissions, by hazard class, with substances of very high concern shown separately.
    question: How much hazardous substance comes in and goes out, and how much is of very high concern?
    satisfied_when: Amounts are given by hazard class, with separate figures for substances of very high concern.
    violated_when: The report says that these amounts are not known.
    fix: >-
      We procured or used [tonnes] of substances of concern, and [tonnes] left our sites, split by hazard class in
      [table]. Substances of very high concern made up [tonnes].
    elements:
      - name: amounts
        terms: [tonnes, tons, kg, kilograms, t, amount, quantity, volume]
      - name: hazard classes
        terms: [hazard class, hazard category, carcinogenic, carcinogenicity, mutagenic, toxic, toxicity, CMR,
                sensitiser, sensitisation, persistent, health hazard, environmental hazard, CLP]
      - name: substances of very high concern
        terms: [very high concern, SVHC, candidate list]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E2-5"]

  - id: E2-6
    title: Anticipated financial effects of pollution
    category: E2 Pollution
    citation: ESRS E2, paragraphs 36-41
    severity: low
    text: >-
      The statement estimates the future financial effects of pollution risks and opportunities, including revenue from
      products with substances of concern, spending on major incidents, and provisions for environmental remediation.
    question: What could pollution and restricted substances cost, and what has been set aside?
    satisfied_when: >-
      The effects are quantified, or described where a relief allows, with incident costs and remediation provisions.
    violated_when: The report says that these effects have not been assessed.
    fix: >-
      We expect pollution risks to cost [amount] over [time horizon], assuming [assumptions]. Major incidents cost
      [amount] this year, and remediation provisions stand at [amount].
    elements:
      - name: size of the effects
        terms: [EUR, euro, million, billion, USD, SEK, DKK, CHF, GBP, cost, revenue, sales, EBIT, EBITDA, margin,
                earnings, cash flow, provision]
      - name: incident costs and provisions
        terms: [provision, remediation, clean-up, incident, deposits, decontamination, spill, liability]
    references: [SBM-3]
    attributes: {pillar: environment, area: financial effects}
    aliases: ["esrs:E2-6"]

  - id: E3-1
    title: Water and marine policies
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 9-14
    severity: medium
    text: >-
      The statement describes the policies on water and marine resources: sourcing, use and treatment of water,
      water-saving product design, commitments in areas of water stress, and care for the oceans.
    question: Which policies govern water use, and do they reach the sites in water-stressed areas?
    satisfied_when: A water or marine policy is described, with its stance on areas at water risk.
    violated_when: The report says that it has no water policy, or that a site under high water stress is outside it.
    fix: >-
      Our [water policy] governs the sourcing, use and treatment of water at [scope], and commits us to use less in
      areas at water risk, including [sites].
    elements:
      - name: water management
        terms: [water management, stewardship, withdrawal, treatment, water use, consumption, sourcing, discharge,
                wastewater, abstraction, efficiency]
      - name: areas at water risk
        terms: [water stress, water risk, scarcity, scarce, high stress, stressed, drought, arid, Aqueduct,
                high-risk basin, priority sites]
    references: [MDR-P]
    attributes: {pillar: environment, area: policies}
    aliases: ["esrs:E3-1"]

  - id: E3-2
    title: Water and marine actions and resources
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 15-19
    severity: medium
    text: >-
      The statement lists the actions taken and planned to save, reuse and recycle water or restore rivers and seas,
      above all in areas of water stress, and the resources given to them.
    question: What is being done to save water, particularly where it is scarce?
    satisfied_when: Concrete water measures are described, including those in areas at water risk.
    violated_when: The report says that no action on water has been taken or planned.
    fix: At [sites] we carried out [measures], saving [volume] for [amount]. In areas of high water stress we [actions].
    elements:
      - name: measures taken
        terms: [reuse, recycle, closed loop, saving, saved, reduce, leak, rainwater, restore, replenish, irrigation,
                installed, treatment, efficiency]
      - name: areas at water risk
        terms: [water stress, water risk, scarcity, scarce, high stress, stressed, drought, arid, Aqueduct,
                high-risk basin, priority sites]
    references: [MDR-A]
    attributes: {pillar: environment, area: actions}
    aliases: ["esrs:E3-2"]

  - id: E3-3
    title: Water and marine targets
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 20-25
    severity: medium
    text: >-
      The statement gives the targets for reducing water consumption or withdrawal, improving water quality and using
      marine resources responsibly, how they relate to areas at water risk, and whether they are voluntary.
    question: By how much and by when will water use fall, and where?
    satisfied_when: A measurable, dated water or marine target is given, with its legal or voluntary nature.
    violated_when: The report says that it has no water target.
    fix: >-
      We will cut water consumption at [sites, including those at water risk] by [share] by [year] from [baseline]. The
      target is [voluntary or required by law].
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: whether voluntary or required by law
        terms: [voluntary, voluntarily, mandatory, law, legal, legislation, regulation, regulatory, directive, permit,
                statutory, self-imposed]
    references: [MDR-T]
    attributes: {pillar: environment, area: targets}
    aliases: ["esrs:E3-3"]

  - id: E3-4
    title: Water consumption
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 26-29
    severity: high
    text: >-
      The statement gives total water consumption in cubic metres, the part in areas of water stress, the water
      recycled, reused and stored, and water intensity on net revenue.
    question: How much water was consumed, where, and how much was reused?
    satisfied_when: >-
      Figures are given for total consumption, areas at water risk, reuse and intensity. Withdrawal alone is not
      consumption.
    violated_when: The report says that water consumption is not measured.
    fix: >-
      We consumed [volume] m³ of water, [volume] of it in areas at water risk. We recycled or reused [volume] and stored
      [volume]. Intensity was [volume] per million euros of net revenue.
    elements:
      - name: total consumption
        terms: [consumption, consumed, water use, water usage, net use]
      - name: consumption in areas at water risk
        terms: [water stress, water risk, scarcity, scarce, high stress, stressed, drought, arid, Aqueduct,
                high-risk basin, priority sites]
      - name: water recycled and reused
        terms: [recycled, reused, re-used, recirculated, reclaimed]
      - name: water intensity
        terms: [intensity, per million, per EUR, per euro, net revenue, per revenue, m3/EUR, m³/EUR]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E3-4"]

  - id: E3-5
    title: Anticipated financial effects of water and marine matters
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 30-33
    severity: low
    text: >-
      The statement estimates the future financial effects of risks and opportunities from water and marine resources,
      such as lost production in droughts or dearer water, with time horizons and assumptions.
    question: What could water scarcity or dependence on the sea cost or earn, and when?
    satisfied_when: The effects are quantified, or described where a relief allows, with their timing.
    violated_when: The report says that these effects have not been assessed.
    fix: >-
      We expect [water risk or opportunity] to change [revenue or costs] by [amount] over [time horizon], assuming
      [assumptions].
    elements:
      - name: size of the effects
        terms: [EUR, euro, million, billion, USD, SEK, DKK, CHF, GBP, cost, revenue, sales, EBIT, EBITDA, margin,
                earnings, cash flow, provision]
      - name: time horizon
        terms: [short term, medium term, long term, time horizon, years, decade, "2026", "2027", "2028", "2029", "2030",
                "2035", "2040", "2050"]
    references: [SBM-3]
    attributes: {pillar: environment, area: financial effects}
    aliases: ["esrs:E3-5"]

  - id: E4-1
    title: Biodiversity in the strategy and business model
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 11-15
    severity: medium
    text: >-
      The statement assesses how resilient the strategy and business model are to biodiversity loss and ecosystem
      decline, with the scope, assumptions and results of that analysis. It may add a transition plan for nature.
    question: How does the business depend on nature, and would its strategy withstand nature's decline?
    satisfied_when: A resilience analysis for nature-related risks is described with its results.
    violated_when: The report says that no such analysis has been made.
    fix: >-
      We tested our business model against physical, transition and systemic risks from nature loss across [scope] up to
      [year], assuming [assumptions]. We found [results] and adapted [strategy].
    elements:
      - name: resilience analysis
        terms: [resilience, resilient, scenario, stress test, robust, withstand]
      - name: scope and assumptions
        terms: [own operations, value chain, upstream, supply chain, sourcing, assumption, assume, time horizon, scope,
                sites]
    references: [SBM-3]
    attributes: {pillar: environment, area: strategy}
    aliases: ["esrs:E4-1"]

  - id: E4-2
    title: Biodiversity policies
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 20-24
    severity: medium
    text: >-
      The statement describes the policies on biodiversity and ecosystems, including sites in or near protected areas,
      deforestation, sustainable land, farming and sea practices, and the traceability of raw materials.
    question: Which policies protect nature at the company's sites and in its sourcing?
    satisfied_when: >-
      A biodiversity, forest or land-use policy is described, with its reach over sensitive sites and sourcing.
    violated_when: The report says that it has no biodiversity policy.
    fix: >-
      Our [biodiversity policy] covers sites in or near sensitive areas, rules out deforestation, and requires [raw
      materials] to be traceable to [origin].
    elements:
      - name: sensitive areas and habitats
        terms: [protected area, sensitive, Natura 2000, habitat, high conservation value, key biodiversity,
                World Heritage, species, wetland, peatland]
      - name: deforestation, land use and sourcing
        terms: [deforestation, forest, land use, agriculture, agricultural, farming, traceability, traceable, sourcing,
                conversion, fisheries]
    references: [MDR-P]
    attributes: {pillar: environment, area: policies}
    aliases: ["esrs:E4-2"]

  - id: E4-3
    title: Biodiversity actions and resources
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 25-28
    severity: medium
    text: >-
      The statement lists the actions taken and planned to avoid harm to nature and to protect or restore habitats and
      species, the resources given to them, and whether biodiversity offsets are used.
    question: What is being done for habitats and species, and does it rely on offsets?
    satisfied_when: Concrete measures for nature are described, with a statement on offsets.
    violated_when: The report says that no action on biodiversity has been taken or planned.
    fix: >-
      At [sites] we [avoided, reduced or restored] [impact] through [measures], spending [amount]. We do [not] use
      biodiversity offsets.
    elements:
      - name: measures taken
        terms: [restore, restoration, rehabilitation, rehabilitated, planted, protect, conservation, habitat,
                regenerative, rewilding, avoid, action plan, management plan]
      - name: use of offsets
        terms: [offset, offsetting, compensation, compensatory, compensate, biodiversity credits]
    references: [MDR-A]
    attributes: {pillar: environment, area: actions}
    aliases: ["esrs:E4-3"]

  - id: E4-4
    title: Biodiversity targets
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 29-32
    severity: medium
    text: >-
      The statement gives the targets for biodiversity and ecosystems, such as ending deforestation or restoring land,
      where they apply, and whether they rest on ecological thresholds, global or EU biodiversity goals, or offsets.
    question: What outcomes for nature are targeted, by when, and on what basis?
    satisfied_when: A measurable, dated target for nature is given, with the thresholds or frameworks behind it.
    violated_when: The report says that it has no biodiversity target.
    fix: >-
      By [year] we will [outcome] in [area], from [baseline]. The target does [not] draw on ecological thresholds, the
      Kunming-Montreal framework or offsets.
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: thresholds or frameworks behind the targets
        terms: [threshold, Kunming, Global Biodiversity Framework, Biodiversity Strategy, SBTN, science-based,
                planetary boundaries, mitigation hierarchy, EUDR, aligned]
    references: [MDR-T]
    attributes: {pillar: environment, area: targets}
    aliases: ["esrs:E4-4"]

  - id: E4-5
    title: Biodiversity impact metrics
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 33-41
    severity: medium
    text: >-
      The statement gives the number and area of sites in or near protected or key biodiversity areas that it harms, and
      measures of its effect on land use, ecosystems, threatened species and invasive species.
    question: How many sites lie in or near sensitive areas, and how much land and wildlife is affected?
    satisfied_when: Sites near sensitive areas are counted and their area given, with measures of the material impacts.
    violated_when: The report says that impacts on biodiversity are not measured.
    fix: >-
      [Number] sites, covering [hectares], lie in or near protected or key biodiversity areas. During the year
      [hectares] were converted and [hectares] restored.
    elements:
      - name: sites in or near sensitive areas
        terms: [protected, sensitive, key biodiversity, Natura 2000, KBA, nature reserve, Ramsar, high biodiversity]
      - name: area affected
        terms: [hectares, ha, km2, km², m2, m², square, acres]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E4-5"]

  - id: E4-6
    title: Anticipated financial effects of biodiversity loss
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 42-45
    severity: low
    text: >-
      The statement estimates the future financial effects of risks and opportunities from biodiversity and ecosystems,
      such as dearer crops, lost permits or restoration costs, with time horizons and assumptions.
    question: What could the decline of nature cost or earn, and when?
    satisfied_when: The effects are quantified, or described where a relief allows, with their timing.
    violated_when: The report says that these effects have not been assessed.
    fix: >-
      We expect [nature-related risk or opportunity] to change [revenue or costs] by [amount] over [time horizon],
      assuming [assumptions].
    elements:
      - name: size of the effects
        terms: [EUR, euro, million, billion, USD, SEK, DKK, CHF, GBP, cost, revenue, sales, EBIT, EBITDA, margin,
                earnings, cash flow, provision]
      - name: time horizon
        terms: [short term, medium term, long term, time horizon, years, decade, "2026", "2027", "2028", "2029", "2030",
                "2035", "2040", "2050"]
    references: [SBM-3]
    attributes: {pillar: environment, area: financial effects}
    aliases: ["esrs:E4-6"]

  - id: E5-1
    title: Resource use and circular economy policies
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 12-16
    severity: medium
    text: >-
      The statement describes the policies on resource use, waste and the circular economy, including the move from
      virgin to recycled materials and the sustainable sourcing of renewable ones.
    question: Which policies govern materials, circular design and waste?
    satisfied_when: >-
      A policy on materials, packaging or waste is described, with its stance on virgin and renewable resources.
    violated_when: The report says that it has no policy on resource use or circularity.
    fix: >-
      Our [policy] commits [scope] to replace virgin with recycled materials, to source renewable materials sustainably,
      and to follow the waste hierarchy.
    elements:
      - name: moving away from virgin materials
        terms: [virgin, recycled, secondary, primary, recyclate, reuse, scrap]
      - name: sustainable sourcing and renewable resources
        terms: [renewable, sustainable sourcing, sustainably, responsible sourcing, responsibly, bio-based, certified,
                FSC, PEFC]
    references: [MDR-P]
    attributes: {pillar: environment, area: policies}
    aliases: ["esrs:E5-1"]

  - id: E5-2
    title: Resource use and circular economy actions
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 17-20
    severity: medium
    text: >-
      The statement lists the actions taken and planned to use less material, use more recycled content, design for
      repair and recycling, take products back and prevent waste, and the resources given to them.
    question: What is being done to keep materials in use and prevent waste?
    satisfied_when: Concrete circular or waste-prevention measures are described.
    violated_when: The report says that no action on resource use has been taken or planned.
    fix: >-
      We introduced [design, reuse, take-back or recycling measure] for [products or sites], saving [tonnes] for
      [amount]. [Further measures] are due by [year].
    references: [MDR-A]
    attributes: {pillar: environment, area: actions}
    aliases: ["esrs:E5-2"]

  - id: E5-3
    title: Resource use and circular economy targets
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 21-27
    severity: medium
    text: >-
      The statement gives the targets for recycled content, circular design, virgin material, sustainable sourcing and
      waste, the level of the waste hierarchy that each concerns, and whether they are voluntary.
    question: What is targeted for materials, packaging and waste, and by when?
    satisfied_when: A measurable, dated target for materials or waste is given, with its legal or voluntary nature.
    violated_when: The report says that it has no target for resource use or waste.
    fix: >-
      By [year] we will reach [level] for [recycled content, recyclability or waste], from [baseline]. The target
      concerns [level of the waste hierarchy] and is [voluntary or required by law].
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: whether voluntary or required by law
        terms: [voluntary, voluntarily, mandatory, law, legal, legislation, regulation, regulatory, directive, permit,
                statutory, self-imposed]
    references: [MDR-T]
    attributes: {pillar: environment, area: targets}
    aliases: ["esrs:E5-3"]

  - id: E5-4
    title: Resource inflows
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 28-32
    severity: medium
    text: >-
      The statement describes the raw materials, components and packaging that the company uses, and gives their total
      weight, the share of biological materials that is sustainably sourced, and the weight and share that is recycled
      or reused.
    question: How much material goes in, and how much of it is recycled or sustainably sourced?
    satisfied_when: The main inputs are named and weighed, with their recycled and sustainably sourced shares.
    violated_when: The report says that material inputs are not measured.
    fix: >-
      We used [tonnes] of materials, mainly [materials]. Of the biological materials, [share] was certified under
      [scheme]. Recycled or reused inputs came to [tonnes], or [share].
    elements:
      - name: total weight
        terms: [tonnes, tons, kg, kt, t, weight, kilotonnes]
      - name: biological materials
        terms: [biological, bio-based, renewable, certified, sustainably sourced, FSC, PEFC, RSPO, wood, paper, cotton]
      - name: recycled or reused inputs
        terms: [recycled, secondary, reused, scrap, recyclate, cullet, recovered]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E5-4"]

  - id: E5-5
    title: Resource outflows and waste
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 33-40
    severity: high
    text: >-
      The statement gives the total waste generated, hazardous and non-hazardous, and how much was reused, recycled,
      incinerated or sent to landfill, and describes how durable, repairable and recyclable the products and packaging
      are.
    question: How much waste arises and where does it go, and how circular are the products?
    satisfied_when: >-
      Waste is quantified by type and treatment, and the durability or recyclability of products is given where
      material.
    violated_when: The report says that waste is not measured.
    fix: >-
      We generated [tonnes] of waste, [tonnes] of it hazardous. [Tonnes] were recovered, [tonnes] incinerated and
      [tonnes] landfilled, so [share] was not recycled. Our products last [years] and are [share] recyclable.
    elements:
      - name: total waste
        terms: [total waste, waste generated, generated, tonnes of waste, amount of waste, waste volume, total amount,
                waste total, waste arising]
      - name: hazardous waste
        terms: [hazardous, dangerous, radioactive, special waste]
      - name: waste recovered
        terms: [recycled, recovery, recovered, diverted, diversion, reuse, composted]
      - name: waste disposed of
        terms: [landfill, incineration, incinerated, disposal, disposed, non-recycled]
      - name: durability and recyclability of products
        terms: [durability, durable, lifetime, lifespan, service life, repair, repairability, reparability, repairable,
                recyclable, recyclability]
    references: [MDR-M]
    attributes: {pillar: environment, area: metrics}
    aliases: ["esrs:E5-5"]

  - id: E5-6
    title: Anticipated financial effects of resource use
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 41-43
    severity: low
    text: >-
      The statement estimates the future financial effects of risks and opportunities from resource use and the circular
      economy, such as scarce materials, packaging levies or income from repair and resale, with time horizons and
      assumptions.
    question: What could material scarcity, waste rules and circular business cost or earn, and when?
    satisfied_when: The effects are quantified, or described where a relief allows, with their timing.
    violated_when: The report says that these effects have not been assessed.
    fix: >-
      We expect [resource risk or circular opportunity] to change [revenue or costs] by [amount] over [time horizon],
      assuming [assumptions].
    elements:
      - name: size of the effects
        terms: [EUR, euro, million, billion, USD, SEK, DKK, CHF, GBP, cost, revenue, sales, EBIT, EBITDA, margin,
                earnings, cash flow, provision]
      - name: time horizon
        terms: [short term, medium term, long term, time horizon, years, decade, "2026", "2027", "2028", "2029", "2030",
                "2035", "2040", "2050"]
    references: [SBM-3]
    attributes: {pillar: environment, area: financial effects}
    aliases: ["esrs:E5-6"]

  - id: S1-1
    title: Own workforce policies
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 17-24
    severity: high
    text: >-
      The statement describes the policies for the company's own workforce: human and labour rights commitments, the ban
      on forced labour, child labour and trafficking, accident prevention, and non-discrimination, diversity and equal
      opportunity.
    question: Which policies protect the rights, safety and equal treatment of the company's own people?
    satisfied_when: >-
      Workforce policies are described and cover human rights, forced and child labour, safety and discrimination.
    violated_when: The report says that it has no such policies for its workforce.
    fix: >-
      Our [policies] cover [workforce] and follow the UN Guiding Principles and the ILO core conventions. They prohibit
      trafficking, forced and child labour, discrimination and harassment, and include a system to prevent accidents.
    elements:
      - name: human rights commitments
        terms: [human rights, UN Guiding Principles, UNGP, ILO, OECD, Global Compact, Universal Declaration,
                labour rights, labor rights]
      - name: forced labour, child labour and trafficking
        terms: [forced labour, forced labor, child labour, child labor, trafficking, slavery, compulsory labour, bonded,
                forced or child, child or forced]
      - name: accident prevention
        terms: [safety, accident, ISO 45001, occupational health, OHS, HSE]
      - name: discrimination and equal opportunity
        terms: [discrimination, discriminate, harassment, equal, diversity, inclusion, equality]
    references: [MDR-P]
    attributes: {pillar: social, area: policies}
    aliases: ["esrs:S1-1"]

  - id: S1-2
    title: Engaging with the workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 25-29
    severity: medium
    text: >-
      The statement explains how employees and their representatives are consulted about impacts on them, through works
      councils, unions, surveys or meetings, how often, and which senior role sees that their views are used.
    question: How and how often are employees heard, and who is responsible?
    satisfied_when: The forms and frequency of engagement with the workforce are described, with the role in charge.
    violated_when: The report says that there is no process for engaging with the workforce.
    fix: >-
      We consult employees through [surveys and representative bodies] every [interval]. [Senior role] is responsible,
      and this year the results led to [decision].
    elements:
      - name: forms of engagement
        terms: [survey, works council, union, representatives, town hall, meeting, dialogue, forum, committee,
                consultation]
      - name: frequency
        terms: [annual, year, quarter, month, week, regular, twice, times, every, continuous, ongoing, periodic,
                biannual]
      - name: responsible role
        terms: [responsible, responsibility, accountable, accountability, owner, owned, oversee, overseen, chief,
                head of, director, vice president, led by, CEO, CHRO, answers for]
    attributes: {pillar: social, area: engagement}
    aliases: ["esrs:S1-2"]

  - id: S1-3
    title: Workforce grievance channels and remedy
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 30-34
    severity: medium
    text: >-
      The statement describes the channels through which employees can raise concerns or grievances, how cases are
      followed up and harm is remedied, whether staff know and trust the channels, and how they are protected from
      retaliation.
    question: How can employees complain safely, and what happens when they do?
    satisfied_when: A grievance channel for the workforce is described, with follow-up, remedy and protection.
    violated_when: The report says that the workforce has no channel for concerns.
    fix: >-
      Employees can raise concerns through [channels] without fear of retaliation. [Function] follows up each case and
      arranges remedy. We test awareness and trust through [method].
    elements:
      - name: channels
        terms: [hotline, channel, grievance, helpline, whistleblowing, whistleblower, speak up, speakup, ombudsperson,
                ombudsman, portal, mechanism, phone, telephone, email, form, app, line]
      - name: follow-up and remedy
        terms: [remedy, remediation, remediate, investigate, investigation, follow up, resolve, resolution, corrective,
                compensation, track, logged, closed, redress, handled]
      - name: protection from retaliation
        terms: [retaliation, retaliate, reprisal, anonymous, confidential, protect, victimisation, detriment,
                disadvantage, without fear]
    references: [G1-1]
    attributes: {pillar: social, area: remedy}
    aliases: ["esrs:S1-3"]

  - id: S1-4
    title: Actions for the workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 35-43
    severity: medium
    text: >-
      The statement lists the actions taken and planned for the company's own workforce, such as safety, wellbeing,
      inclusion, development and retention programmes or support in restructuring, with their resources and how their
      effectiveness is tracked.
    question: What is being done about impacts on employees, and is it working?
    satisfied_when: Concrete measures for the workforce are described, with a way of judging their results.
    violated_when: The report says that no action has been taken on material workforce impacts.
    fix: >-
      To address [impact] we introduced [measures] for [group], with [resources]. We track their effect through
      [indicator], which showed [result].
    elements:
      - name: measures taken
        terms: [programme, program, initiative, training, launched, introduced, project, measures, campaign, action,
                implemented, rolled out, support, installed]
      - name: tracking of effectiveness
        terms: [effectiveness, effective, track, monitor, evaluate, evaluation, measured, result, survey, indicator,
                KPI, follow-up, fell, improved, reduced, verified]
    references: [MDR-A]
    attributes: {pillar: social, area: actions}
    aliases: ["esrs:S1-4"]

  - id: S1-5
    title: Workforce targets
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 44-47
    severity: medium
    text: >-
      The statement gives the dated targets for the company's own workforce, such as injury rates, women in management,
      engagement or turnover, and says how employees or their representatives took part in setting and tracking them.
    question: What outcomes for employees are targeted, by when, and did they have a say?
    satisfied_when: A measurable, dated workforce target is given, with the part that workers played in it.
    violated_when: The report says that it has no workforce targets.
    fix: >-
      We aim for [level] on [workforce indicator] by [year], from [baseline]. [Workers' representatives] helped to set
      the target and review progress every [interval].
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: workers' part in setting targets
        terms: [works council, representatives, union, involved, consulted, input, agreed with, together with, engaged,
                jointly, discussed, feedback, workshop, participated]
    references: [MDR-T]
    attributes: {pillar: social, area: targets}
    aliases: ["esrs:S1-5"]

  - id: S1-6
    title: Employee numbers
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 48-52
    severity: high
    text: >-
      The statement gives the number of employees by gender, by country and by permanent, temporary or non-guaranteed
      hours contract, the number of leavers and the turnover rate, and whether it counts heads or full-time equivalents.
    question: How many employees are there, of what gender, where and on what contracts, and how many left?
    satisfied_when: Headcount is broken down by gender, country and contract type, and turnover is given.
    violated_when: The report says that these breakdowns are not available.
    fix: >-
      At year end we employed [headcount], shown by gender, country and contract type in [table]. [Number] left during
      the year, a turnover rate of [share].
    elements:
      - name: by gender
        terms: [women, female, male, men, gender]
      - name: by country or region
        terms: [country, region, Europe, EMEA, Americas, Asia, Germany, France, Italy, Spain, Netherlands, Poland,
                Sweden, Denmark, Finland, Austria, Belgium, United States, China, location]
      - name: by contract type
        terms: [permanent, temporary, fixed-term, non-guaranteed, contract type, open-ended, indefinite]
      - name: turnover
        terms: [turnover, leavers, left, attrition, departures, fluctuation, terminations, exits]
    references: [MDR-M, SBM-1]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-6"]

  - id: S1-7
    title: Non-employees in the workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 53-57
    severity: low
    text: >-
      The statement gives the number of non-employees in the company's own workforce, meaning self-employed contractors
      and temporary agency workers, and how they were counted.
    question: How many agency workers and self-employed people work for the company?
    satisfied_when: A number is given, with the basis of the count.
    violated_when: The report says that non-employees are not counted.
    fix: >-
      Our workforce included [number] agency workers and [number] self-employed people, counted as [headcount or FTE] at
      [date or on average].
    elements:
      - name: kinds of non-employee
        terms: [agency, self-employed, contractor, freelancer, non-employee, leased, contingent, external workers,
                temporary workers]
      - name: basis of the count
        terms: [headcount, head count, FTE, full-time equivalent, average, year end, 31 December, estimated, end of]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-7"]

  - id: S1-8
    title: Collective bargaining and social dialogue
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 58-63
    severity: medium
    text: >-
      The statement gives the percentage of employees covered by collective bargaining agreements, by country or region,
      the percentage with workers' representatives in the European Economic Area, and any European Works Council
      agreement.
    question: What share of employees is covered by collective agreements and by workplace representation?
    satisfied_when: Both coverage rates are given, by country where employment is significant.
    violated_when: The report says that coverage is not known.
    fix: >-
      Collective agreements cover [share] of employees, and workers' representatives [share] of those in the EEA, shown
      by country in [table]. We have [no] European Works Council agreement.
    elements:
      - name: collective bargaining coverage
        terms: [collective, bargaining, tariff, CBA, union agreement]
      - name: workers' representation
        terms: [representatives, represented, representation, works council, social dialogue, EWC]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-8"]

  - id: S1-9
    title: Diversity figures
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 64-66
    severity: medium
    text: >-
      The statement gives the number and percentage of women and men in top management, and the distribution of
      employees across age groups.
    question: What is the gender split in top management, and the age profile of the staff?
    satisfied_when: Top management is split by gender, and employees into those under 30, from 30 to 50, and over 50.
    violated_when: The report says that gender or age data is not collected.
    fix: >-
      Top management, meaning [definition], has [number and share] women and [number and share] men. Of all employees,
      [share] are under 30, [share] are 30 to 50 and [share] are over 50.
    elements:
      - name: gender in top management
        terms: [management, manager, leadership, executive, senior, leaders]
      - name: age groups
        terms: [age, aged, under 30, over 50, 30-50, 30 to 50, years old, younger, older]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-9"]

  - id: S1-10
    title: Adequate wages
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 67-71
    severity: medium
    text: >-
      The statement says whether all employees are paid an adequate wage against benchmarks such as the minimum or
      living wage, and if not, in which countries and what percentage fall short.
    question: Does every employee earn an adequate wage, and if not, where and how many do not?
    satisfied_when: The report confirms adequate wages for all, or gives the countries and shares below the benchmark.
    violated_when: The report says that pay has not been compared with any benchmark.
    fix: All employees earn at least [benchmark] in their country, except for [share] in [country].
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-10"]

  - id: S1-11
    title: Social protection
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 72-76
    severity: low
    text: >-
      The statement says whether all employees are protected, by public schemes or company benefits, against loss of
      income from sickness, unemployment, work injury and disability, parental leave and retirement, and names the
      countries with gaps.
    question: Are all employees covered against loss of income at major life events?
    satisfied_when: The report confirms cover for the five events, or says who lacks which cover and where.
    violated_when: The report says that cover has not been established.
    fix: >-
      All employees have income protection for sickness, unemployment, work injury and disability, parental leave and
      retirement, except [group] in [country] for [event].
    elements:
      - name: sickness and injury
        terms: [sickness, sick, illness, injury, disability, accident, health, life events]
      - name: unemployment
        terms: [unemployment, job loss, redundancy, severance, life events]
      - name: parental leave
        terms: [parental, maternity, paternity, childbirth, parenthood, life events]
      - name: retirement
        terms: [retirement, pension, old age, life events]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-11"]

  - id: S1-12
    title: Employees with disabilities
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 77-80
    severity: low
    text: >-
      The statement gives the percentage of employees with disabilities, so far as the law allows that data to be
      collected.
    question: What share of employees has a disability?
    satisfied_when: A percentage is given, with any legal limits on collecting it.
    violated_when: The report says that the figure is not collected, and cites no legal bar.
    fix: >-
      People with disabilities make up [share] of our employees. The figure leaves out [countries], where the law bars
      us from asking.
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-12"]

  - id: S1-13
    title: Training and skills development
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 81-85
    severity: medium
    text: >-
      The statement gives the average training hours per employee and the percentage of employees who had regular
      performance and career development reviews, each by gender.
    question: How much training did employees get, and how many had a review, by gender?
    satisfied_when: Training hours and participation in reviews are both given for women and men.
    violated_when: The report says that training or reviews are not recorded.
    fix: >-
      Women received [hours] of training on average and men [hours]. [Share] of women and [share] of men had a
      performance and career review.
    elements:
      - name: training hours
        terms: [hours, training days, days of training]
      - name: performance and career reviews
        terms: [review, appraisal, development dialogue, development talk, performance evaluation,
                development conversation, performance dialogue]
      - name: split by gender
        terms: [women, female, male, men, gender]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-13"]

  - id: S1-14
    title: Health and safety figures
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 86-90
    severity: high
    text: >-
      The statement gives the share of the workforce covered by a health and safety management system, work-related
      fatalities, the number and rate of recordable accidents, cases of work-related ill health, and days lost.
    question: How many people were killed, injured or made ill at work, and how many does the safety system cover?
    satisfied_when: >-
      Figures are given for coverage, fatalities (other workers on site included), accidents, ill health and days lost.
    violated_when: The report says that accidents or ill health are not recorded.
    fix: >-
      Our safety management system covers [share] of the workforce. We had [number] fatalities, [number] recordable
      accidents ([rate] per million hours), [number] cases of work-related ill health and [number] days lost.
    elements:
      - name: management system coverage
        terms: [management system, ISO 45001, covered, coverage, OHSAS, certified]
      - name: fatalities
        terms: [fatality, fatal, death, died, loss of life, lost their lives, killed]
      - name: recordable accidents
        terms: [recordable, accident, injury, TRIR, TRIFR, LTIF, LTIFR, LTIR, frequency rate]
      - name: work-related ill health
        terms: [ill health, illness, disease, occupational health cases]
      - name: days lost
        terms: [days lost, lost days, lost workdays, lost working days, days were lost, severity rate, days away,
                days of absence]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-14"]

  - id: S1-15
    title: Family-related leave
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 91-94
    severity: low
    text: >-
      The statement gives the percentage of employees entitled to family-related leave, meaning maternity, paternity,
      parental and carers' leave, and the percentage who took it, by gender.
    question: Who is entitled to family leave, and how many women and men took it?
    satisfied_when: Entitlement and take-up are given, the latter by gender.
    violated_when: The report says that family leave is not tracked.
    fix: >-
      [Share] of employees are entitled to family-related leave. Of those, [share] of women and [share] of men took it.
    elements:
      - name: entitlement
        terms: [entitled, eligible, eligibility, right to, access to]
      - name: take-up
        terms: [took, taken, take, made use, used, uptake, went on, utilisation]
      - name: split by gender
        terms: [women, female, male, men, gender, mothers, fathers]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-15"]

  - id: S1-16
    title: Gender pay gap and pay ratio
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 95-99
    severity: high
    text: >-
      The statement gives the gender pay gap between female and male employees, and the ratio of the highest-paid
      person's total annual remuneration to the median of all other employees.
    question: What is the unadjusted gender pay gap, and how does top pay compare with the median?
    satisfied_when: Both figures are given. An adjusted pay gap does not replace the unadjusted one.
    violated_when: The report says that the gap or the ratio is not calculated.
    fix: >-
      Women's average gross hourly pay was [share] below men's. The highest-paid person received [multiple] times the
      median total remuneration of all other employees.
    elements:
      - name: gender pay gap
        terms: [pay gap, wage gap, gender pay, salary gap, women, female, pay difference]
      - name: ratio of highest to median pay
        terms: [highest-paid, remuneration ratio, pay ratio, compensation ratio, times the median, to median,
                to the median, best-paid]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-16"]

  - id: S1-17
    title: Discrimination, complaints and human rights incidents
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 100-106
    severity: high
    text: >-
      The statement gives the number of incidents of discrimination and harassment, other complaints from the workforce,
      and severe human rights incidents such as forced or child labour, with the resulting fines, penalties and
      compensation.
    question: How many incidents and complaints arose in the workforce, and what was paid as a result?
    satisfied_when: Each count and the amounts paid are given, even if they are nil.
    violated_when: The report says that such cases are not counted or will not be disclosed.
    fix: >-
      We recorded [number] incidents of discrimination or harassment, [number] other complaints and [number] severe
      human rights incidents. Related fines and compensation came to [amount].
    elements:
      - name: discrimination and harassment
        terms: [discrimination, harassment, bullying]
      - name: complaints
        terms: [complaint, grievance, concerns, reports, National Contact Point]
      - name: severe human rights incidents
        terms: [human rights, forced labour, forced labor, child labour, child labor, trafficking, slavery,
                compulsory labour, bonded, forced or child, child or forced]
      - name: fines and compensation
        terms: [fines, penalty, compensation, damages, sanctions, settlement]
    references: [MDR-M]
    attributes: {pillar: social, area: metrics}
    aliases: ["esrs:S1-17"]

  - id: S2-1
    title: Policies on value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 14-19
    severity: high
    text: >-
      The statement describes the policies for workers at suppliers and elsewhere in the value chain, including a
      supplier code of conduct, human rights commitments under international standards, and the ban on forced labour,
      child labour and trafficking.
    question: Which policies protect people who work for suppliers and other business partners?
    satisfied_when: >-
      A supplier code or similar policy is described, with its human rights basis and its stance on forced and child
      labour.
    violated_when: The report says that no policy covers value chain workers.
    fix: >-
      Our [supplier code of conduct] covers [workers], follows the UN Guiding Principles and ILO conventions, and
      prohibits trafficking, forced labour and child labour. [Number] breaches were reported.
    elements:
      - name: supplier code of conduct
        terms: [code, supplier standard, supplier policy, sourcing policy, supplier requirements, charter,
                procurement policy]
      - name: human rights commitments
        terms: [human rights, UN Guiding Principles, UNGP, ILO, OECD, Global Compact, Universal Declaration,
                labour rights, labor rights]
      - name: forced labour, child labour and trafficking
        terms: [forced labour, forced labor, child labour, child labor, trafficking, slavery, compulsory labour, bonded,
                forced or child, child or forced]
    references: [MDR-P]
    attributes: {pillar: social, area: policies}
    aliases: ["esrs:S2-1"]

  - id: S2-2
    title: Engaging with value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 20-24
    severity: medium
    text: >-
      The statement explains how the company hears from suppliers' workers, their unions or credible proxies about
      impacts on them, at what stage and how often, how vulnerable workers are reached, and which senior role is
      responsible.
    question: How and how often are value chain workers heard, and who is responsible?
    satisfied_when: >-
      Engagement with the workers or those who speak for them is described. Talking only to suppliers' managers is not
      enough.
    violated_when: The report says that there is no process for engaging with value chain workers.
    fix: >-
      We hear from [workers or proxies] through [interviews, surveys or unions] every [interval]. [Senior role] is
      responsible, and their views led to [decision].
    elements:
      - name: forms of engagement
        terms: [interview, survey, union, worker voice, dialogue, NGO, proxy, meeting, visit, focus group,
                representatives, consultation]
      - name: responsible role
        terms: [responsible, responsibility, accountable, accountability, owner, owned, oversee, overseen, chief,
                head of, director, vice president, led by, CEO, CHRO, answers for]
    attributes: {pillar: social, area: engagement}
    aliases: ["esrs:S2-2"]

  - id: S2-3
    title: Grievance channels and remedy for value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 25-29
    severity: medium
    text: >-
      The statement describes the channels through which suppliers' workers can raise concerns, how the company provides
      or supports remedy and follows up cases, and whether those workers know the channels and are safe from
      retaliation.
    question: How can a supplier's worker complain safely, and how is harm put right?
    satisfied_when: A channel open to value chain workers is described, with follow-up, remedy and protection.
    violated_when: The report says that value chain workers have no channel for concerns.
    fix: >-
      Workers in our value chain can use [channel] in [languages] without fear of retaliation. [Function] follows up
      each case and agrees remedy with the supplier.
    elements:
      - name: channels
        terms: [hotline, channel, grievance, helpline, whistleblowing, whistleblower, speak up, speakup, ombudsperson,
                ombudsman, portal, mechanism, phone, telephone, email, form, app, line]
      - name: follow-up and remedy
        terms: [remedy, remediation, remediate, investigate, investigation, follow up, resolve, resolution, corrective,
                compensation, track, logged, closed, redress, handled]
      - name: protection from retaliation
        terms: [retaliation, retaliate, reprisal, anonymous, confidential, protect, victimisation, detriment,
                disadvantage, without fear]
    references: [G1-1]
    attributes: {pillar: social, area: remedy}
    aliases: ["esrs:S2-3"]

  - id: S2-4
    title: Actions for value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 30-38
    severity: medium
    text: >-
      The statement lists the actions on working conditions and human rights in the value chain, such as social audits,
      corrective action plans, supplier training and living income programmes, how well they work, and any severe human
      rights incidents reported.
    question: What is being done for value chain workers, is it working, and were there severe incidents?
    satisfied_when: Concrete measures are described, with their results and a statement on severe incidents.
    violated_when: The report says that no action has been taken on impacts on value chain workers.
    fix: >-
      We carried out [audits, training or programmes] at [suppliers], and track their effect through [indicator].
      [Number] severe human rights incidents were reported in our value chain.
    elements:
      - name: measures taken
        terms: [audit, corrective, programme, program, initiative, training, launched, introduced, project, measures,
                campaign, action, implemented, rolled out, support, installed]
      - name: tracking of effectiveness
        terms: [effectiveness, effective, track, monitor, evaluate, evaluation, measured, result, survey, indicator,
                KPI, follow-up, fell, improved, reduced, verified]
      - name: severe human rights incidents
        terms: [severe, serious, incident, violation, cases, abuse]
    references: [MDR-A]
    attributes: {pillar: social, area: actions}
    aliases: ["esrs:S2-4"]

  - id: S2-5
    title: Targets for value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 39-42
    severity: medium
    text: >-
      The statement gives the dated targets for workers in the value chain, such as living wages, audit coverage or
      safer conditions at suppliers, and says whether the workers or their representatives helped to set and track them.
    question: What outcomes for value chain workers are targeted, by when, and did they have a say?
    satisfied_when: A measurable, dated target is given, with the part that workers or proxies played in it.
    violated_when: The report says that it has no targets for value chain workers.
    fix: >-
      By [year], [share] of [suppliers or workers] will [outcome], from [baseline]. [Unions or proxies] were [not]
      involved in setting the target.
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: workers' part in setting targets
        terms: [union, representatives, proxy, NGO, involved, consulted, input, agreed with, together with, engaged,
                jointly, discussed, feedback, workshop, participated]
    references: [MDR-T]
    attributes: {pillar: social, area: targets}
    aliases: ["esrs:S2-5"]

  - id: S3-1
    title: Policies on affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 12-18
    severity: medium
    text: >-
      The statement describes the policies towards communities affected by its sites and value chain, including human
      rights commitments, land rights and any provisions for indigenous peoples.
    question: Which policies protect neighbouring communities and indigenous peoples?
    satisfied_when: >-
      A policy on communities is described, with its human rights basis and, where relevant, its provisions for
      indigenous peoples.
    violated_when: The report says that no policy covers affected communities.
    fix: >-
      Our [policy] commits us to respect the rights of communities near [operations], in line with the UN Guiding
      Principles, and to seek the free, prior and informed consent of indigenous peoples.
    elements:
      - name: human rights commitments
        terms: [human rights, UN Guiding Principles, UNGP, ILO, OECD, Global Compact, Universal Declaration,
                labour rights, labor rights]
      - name: indigenous peoples and land rights
        terms: [indigenous, FPIC, informed consent, land rights, tribal, customary, resettlement, tenure, Sami, Sámi,
                First Nations]
    references: [MDR-P]
    attributes: {pillar: social, area: policies}
    aliases: ["esrs:S3-1"]

  - id: S3-2
    title: Engaging with affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 19-24
    severity: medium
    text: >-
      The statement explains how local residents, indigenous peoples and their representatives are consulted about
      impacts on them, at what stage and how often, and which senior role sees that their views are used.
    question: How and when are affected communities consulted, and who is responsible?
    satisfied_when: The forms and timing of consultation with communities are described, with the role in charge.
    violated_when: The report says that there is no process for engaging with communities.
    fix: >-
      We consult [communities] through [meetings or panels] at [stage] and every [interval]. [Senior role] is
      responsible, and their views led to [decision].
    elements:
      - name: forms of engagement
        terms: [meeting, consultation, consult, hearing, panel, committee, dialogue, open day, survey, forum, liaison,
                assembly]
      - name: stage or frequency
        terms: [before, prior, planning, stage, phase, annual, year, quarter, month, week, regular, twice, times, every,
                continuous, ongoing, periodic, biannual]
      - name: responsible role
        terms: [site manager, plant manager, responsible, responsibility, accountable, accountability, owner, owned,
                oversee, overseen, chief, head of, director, vice president, led by, CEO, CHRO, answers for]
    attributes: {pillar: social, area: engagement}
    aliases: ["esrs:S3-2"]

  - id: S3-3
    title: Grievance channels and remedy for communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 25-29
    severity: medium
    text: >-
      The statement describes the channels through which neighbours and other affected communities can complain, how
      complaints are tracked and harm is remedied, and whether people know the channels and are safe from retaliation.
    question: How can a community member complain safely, and how is harm put right?
    satisfied_when: A channel open to communities is described, with follow-up, remedy and protection.
    violated_when: The report says that communities have no channel for concerns.
    fix: >-
      Residents can complain through [channel] without fear of retaliation. [Function] logs and answers each complaint
      and arranges remedy where we caused harm.
    elements:
      - name: channels
        terms: [hotline, channel, grievance, helpline, whistleblowing, whistleblower, speak up, speakup, ombudsperson,
                ombudsman, portal, mechanism, phone, telephone, email, form, app, line]
      - name: follow-up and remedy
        terms: [remedy, remediation, remediate, investigate, investigation, follow up, resolve, resolution, corrective,
                compensation, track, logged, closed, redress, handled]
      - name: protection from retaliation
        terms: [retaliation, retaliate, reprisal, anonymous, confidential, protect, victimisation, detriment,
                disadvantage, without fear]
    references: [G1-1]
    attributes: {pillar: social, area: remedy}
    aliases: ["esrs:S3-3"]

  - id: S3-4
    title: Actions for affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 30-38
    severity: medium
    text: >-
      The statement lists the actions to limit harm to local communities, such as noise, traffic or displacement, and to
      benefit them through jobs and community investment, how well they work, and any severe human rights incidents
      reported.
    question: What is being done for affected communities, is it working, and were there severe incidents?
    satisfied_when: Concrete measures are described, with their results and a statement on severe incidents.
    violated_when: The report says that no action has been taken on impacts on communities.
    fix: >-
      To address [impact] on [community] we carried out [measures] for [amount], and track their effect through
      [indicator]. [Number] severe human rights incidents involving communities were reported.
    elements:
      - name: measures taken
        terms: [built, funded, donated, programme, program, initiative, training, launched, introduced, project,
                measures, campaign, action, implemented, rolled out, support, installed]
      - name: tracking of effectiveness
        terms: [effectiveness, effective, track, monitor, evaluate, evaluation, measured, result, survey, indicator,
                KPI, follow-up, fell, improved, reduced, verified]
      - name: severe human rights incidents
        terms: [severe, serious, incident, violation, cases, abuse]
    references: [MDR-A]
    attributes: {pillar: social, area: actions}
    aliases: ["esrs:S3-4"]

  - id: S3-5
    title: Targets for affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 39-42
    severity: low
    text: >-
      The statement gives the dated targets for affected communities, such as fewer nuisance complaints, local hiring or
      people reached, and says whether the communities helped to set and track them.
    question: What outcomes for communities are targeted, by when, and did they have a say?
    satisfied_when: A measurable, dated target is given, with the part that communities played in it.
    violated_when: The report says that it has no targets for communities.
    fix: >-
      By [year] we will [outcome] for [communities], from [baseline]. [Community representatives] were [not] involved in
      setting the target.
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: communities' part in setting targets
        terms: [representatives, council, panel, involved, consulted, input, agreed with, together with, engaged,
                jointly, discussed, feedback, workshop, participated]
    references: [MDR-T]
    attributes: {pillar: social, area: targets}
    aliases: ["esrs:S3-5"]

  - id: S4-1
    title: Policies on consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 13-17
    severity: medium
    text: >-
      The statement describes the policies that protect consumers and end-users, on matters such as product safety,
      privacy, responsible marketing and access, and the human rights commitments behind them.
    question: Which policies protect the people who buy or use the products?
    satisfied_when: >-
      A policy on consumers' safety, information, privacy or inclusion is described, with its human rights basis.
    violated_when: The report says that no policy covers consumers and end-users.
    fix: >-
      Our [policies] on [product safety, privacy or marketing] cover [consumers] and are [not] aligned with the UN
      Guiding Principles. [Number] breaches were reported.
    elements:
      - name: consumer matters covered
        terms: [safety, privacy, data protection, marketing, advertising, labelling, quality, accessibility, health,
                information, access]
      - name: human rights commitments
        terms: [consumer rights, human rights, UN Guiding Principles, UNGP, ILO, OECD, Global Compact,
                Universal Declaration, labour rights, labor rights]
    references: [MDR-P]
    attributes: {pillar: social, area: policies}
    aliases: ["esrs:S4-1"]

  - id: S4-2
    title: Engaging with consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 18-22
    severity: medium
    text: >-
      The statement explains how consumers, end-users or bodies that speak for them are asked about the impacts of
      products and services, through surveys, panels or user tests, how often, and which senior role is responsible.
    question: How and how often are consumers heard, and who is responsible?
    satisfied_when: The forms and timing of engagement with consumers are described, with the role in charge.
    violated_when: The report says that there is no process for engaging with consumers.
    fix: >-
      We hear from [consumers or their organisations] through [surveys, panels or tests] every [interval]. [Senior role]
      is responsible, and their views led to [change].
    elements:
      - name: forms of engagement
        terms: [survey, panel, focus group, interview, test, feedback, research, dialogue, association, NPS, advisory]
      - name: stage or frequency
        terms: [before, stage, development, after, annual, year, quarter, month, week, regular, twice, times, every,
                continuous, ongoing, periodic, biannual]
      - name: responsible role
        terms: [responsible, responsibility, accountable, accountability, owner, owned, oversee, overseen, chief,
                head of, director, vice president, led by, CEO, CHRO, answers for]
    attributes: {pillar: social, area: engagement}
    aliases: ["esrs:S4-2"]

  - id: S4-3
    title: Complaint channels and remedy for consumers
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 23-27
    severity: medium
    text: >-
      The statement describes the channels through which consumers and end-users can complain, how complaints are
      tracked and put right by refund, repair or compensation, and whether consumers know and trust the channels.
    question: How can a consumer complain, and how is harm put right?
    satisfied_when: A complaints channel for consumers is described, with follow-up and remedy.
    violated_when: The report says that consumers have no channel for concerns.
    fix: >-
      Consumers can complain through [channels]. [Function] tracks each case and offers [remedy]. We test awareness and
      trust through [method] and protect those who complain.
    elements:
      - name: channels
        terms: [customer service, customer care, careline, call centre, chat, hotline, channel, grievance, helpline,
                whistleblowing, whistleblower, speak up, speakup, ombudsperson, ombudsman, portal, mechanism, phone,
                telephone, email, form, app, line]
      - name: follow-up and remedy
        terms: [refund, replacement, repair, recall, remedy, remediation, remediate, investigate, investigation,
                follow up, resolve, resolution, corrective, compensation, track, logged, closed, redress, handled]
    references: [G1-1]
    attributes: {pillar: social, area: remedy}
    aliases: ["esrs:S4-3"]

  - id: S4-4
    title: Actions for consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 28-37
    severity: medium
    text: >-
      The statement lists the actions for consumers and end-users, such as safety testing, recalls, healthier recipes,
      clearer labels, data protection and accessible design, how well they work, and any severe human rights incidents
      reported.
    question: What is being done to protect and benefit consumers, and is it working?
    satisfied_when: Concrete measures are described, with their results and a statement on severe incidents.
    violated_when: The report says that no action has been taken on impacts on consumers.
    fix: >-
      To address [impact] on [consumers] we carried out [measures], and track their effect through [indicator]. [Number]
      severe human rights incidents involving consumers were reported.
    elements:
      - name: measures taken
        terms: [test, recall, reformulated, redesigned, label, programme, program, initiative, training, launched,
                introduced, project, measures, campaign, action, implemented, rolled out, support, installed]
      - name: tracking of effectiveness
        terms: [effectiveness, effective, track, monitor, evaluate, evaluation, measured, result, survey, indicator,
                KPI, follow-up, fell, improved, reduced, verified]
      - name: severe human rights incidents
        terms: [severe, serious, incident, violation, cases, abuse]
    references: [MDR-A]
    attributes: {pillar: social, area: actions}
    aliases: ["esrs:S4-4"]

  - id: S4-5
    title: Targets for consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 38-41
    severity: low
    text: >-
      The statement gives the dated targets for consumers and end-users, such as fewer recalls, better nutrition,
      satisfaction or wider access, and says whether consumers or their representatives helped to set and track them.
    question: What outcomes for consumers are targeted, by when, and did they have a say?
    satisfied_when: A measurable, dated target is given, with the part that consumers played in it.
    violated_when: The report says that it has no targets for consumers.
    fix: >-
      By [year] we will reach [level] on [consumer indicator], from [baseline]. [Consumer representatives] were [not]
      involved in setting the target.
    elements:
      - name: target year
        terms: ["2025", "2026", "2027", "2028", "2029", "2030", "2031", "2032", "2033", "2034", "2035", "2040", "2045",
                "2050", by 2024, target year, deadline, by the end of, each year, every year, annual target]
      - name: consumers' part in setting targets
        terms: [representatives, panel, association, survey, involved, consulted, input, agreed with, together with,
                engaged, jointly, discussed, feedback, workshop, participated]
    references: [MDR-T]
    attributes: {pillar: social, area: targets}
    aliases: ["esrs:S4-5"]

  - id: G1-1
    title: Business conduct policies and corporate culture
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 7-11
    severity: high
    text: >-
      The statement describes the code of conduct and other business ethics policies, how the corporate culture is
      fostered, how misconduct is reported and investigated, how whistleblowers are protected, and the training given.
      Animal welfare policies are included where they apply.
    question: What rules and culture govern business conduct, and can people report breaches safely?
    satisfied_when: Conduct policies, culture, reporting channels, whistleblower protection and training are described.
    violated_when: The report says that it has no code of conduct or no protection for whistleblowers.
    fix: >-
      Our [code of conduct] applies to [scope], and we foster our culture through [means] and training every [interval].
      Breaches can be reported through [channel] and are investigated independently. Whistleblowers are protected by
      [measures].
    elements:
      - name: conduct policies and culture
        terms: [code, culture, values, ethics, integrity, policy]
      - name: reporting of concerns
        terms: [whistleblowing, whistleblower, whistle-blower, whistle-blowing, speak up, speakup, hotline, channel,
                ethics line, report concerns, helpline]
      - name: whistleblower protection
        terms: [retaliation, retaliate, reprisal, anonymous, confidential, protect, victimisation, detriment,
                disadvantage, without fear]
      - name: training
        terms: [training, e-learning, course, awareness, onboarding, induction, workshop]
    references: [MDR-P]
    attributes: {pillar: governance, area: policies}
    aliases: ["esrs:G1-1"]

  - id: G1-2
    title: Relationships with suppliers
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 12-15
    severity: medium
    text: >-
      The statement describes how procurement and supplier relationships are managed, including supply chain risks, the
      social and environmental criteria used to select suppliers, and the policy against paying small suppliers late.
    question: How are suppliers chosen, managed and treated?
    satisfied_when: >-
      The approach to suppliers is described, with sustainability criteria in selection and a stance on late payment.
    violated_when: >-
      The report says that sustainability plays no part in managing suppliers, or that nothing guards against late
      payment.
    fix: >-
      We manage suppliers and supply risk through [process], and weigh [social and environmental criteria] when we
      select them. We prevent late payment, above all to SMEs, by [policy].
    elements:
      - name: social and environmental selection criteria
        terms: [criteria, screening, selection, select, qualification, assessment, rating, scorecard, tender,
                onboarding, questionnaire, evaluation]
      - name: preventing late payment
        terms: [late payment, on time, payment, pay, paid, overdue, invoice]
    attributes: {pillar: governance, area: conduct}
    aliases: ["esrs:G1-2"]

  - id: G1-3
    title: Preventing and detecting corruption and bribery
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 16-21
    severity: high
    text: >-
      The statement describes the procedures to prevent, detect and investigate corruption and bribery, whether
      investigators are independent of the managers involved, how outcomes reach the board, and the anti-corruption
      training given to functions at risk and to directors.
    question: How are bribery and corruption prevented, found and investigated, and who is trained?
    satisfied_when: >-
      Controls, independent investigation, reporting to the governing bodies and training coverage are described.
    violated_when: The report says that it has no procedures against corruption.
    fix: >-
      We prevent and detect bribery through [controls]. [Function], separate from the management concerned, investigates
      and reports to [body]. [Share] of functions at risk, and [board members], completed training.
    elements:
      - name: procedures and controls
        terms: [procedure, control, due diligence, gifts, risk assessment, approval, programme, program,
                compliance management, screening, policy]
      - name: independent investigation
        terms: [investigate, investigation, investigator, independent, separate, internal audit]
      - name: reporting to the governing bodies
        terms: [board, audit committee, supervisory, executive committee, compliance committee]
      - name: training
        terms: [training, e-learning, course, workshop]
    attributes: {pillar: governance, area: conduct}
    aliases: ["esrs:G1-3"]

  - id: G1-4
    title: Corruption and bribery incidents
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 22-26
    severity: high
    text: >-
      The statement gives the number of convictions and the amount of fines under anti-corruption and anti-bribery laws,
      and the action taken on breaches. It may add confirmed incidents, dismissals and terminated contracts.
    question: Were there convictions, fines or confirmed cases of corruption, and what was done?
    satisfied_when: Convictions and fines are given, even if they are nil, with the response to any breach.
    violated_when: The report says that such cases are not tracked or will not be disclosed.
    fix: >-
      There were [number] convictions and fines of [amount] for corruption or bribery. We confirmed [number] incidents
      and responded by [actions].
    elements:
      - name: convictions
        terms: [conviction, convicted, court, legal cases, legal proceedings, prosecuted, judgment, sentenced,
                legal action]
      - name: fines
        terms: [fines, penalty, sanctions]
    references: [MDR-M]
    attributes: {pillar: governance, area: metrics}
    aliases: ["esrs:G1-4"]

  - id: G1-5
    title: Political influence and lobbying
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 27-30
    severity: medium
    text: >-
      The statement gives the value of financial and in-kind political contributions, the main lobbying topics and
      positions, who oversees them, any entry in a transparency register, and board appointees who recently held public
      office.
    question: What does the company give to politics, what does it lobby for, and is it registered?
    satisfied_when: Contributions are given, even if they are nil, with lobbying topics and registration.
    violated_when: The report says that lobbying or political spending is not tracked or will not be disclosed.
    fix: >-
      [Role] oversees our advocacy. Political contributions came to [amount]. We lobbied on [topics and positions] and
      are listed in [register] under [number]. [No] new board member recently held public office.
    elements:
      - name: political contributions
        terms: [contribution, donation, donate, in-kind, political parties, PAC]
      - name: lobbying topics and positions
        terms: [topics, position, advocate, advocacy, lobbied on, argued, consultation, focused on, issues, supported]
      - name: transparency register
        terms: [register, registered, registration, registry]
    attributes: {pillar: governance, area: conduct}
    aliases: ["esrs:G1-5"]

  - id: G1-6
    title: Payment practices
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 31-33
    severity: medium
    text: >-
      The statement gives the average time taken to pay supplier invoices, the standard payment terms by kind of
      supplier and the share of payments that meet them, and the number of open legal proceedings for late payment.
    question: How quickly are suppliers, small ones above all, really paid?
    satisfied_when: Average days to pay, standard terms with adherence to them, and open proceedings are given.
    violated_when: The report says that payment times are not measured.
    fix: >-
      We pay invoices in [days] on average. Standard terms are [days] for [supplier category], and [share] of payments
      met them. [Number] proceedings for late payment are open.
    elements:
      - name: average time to pay
        terms: [average, days payable, DPO, mean]
      - name: standard terms
        terms: [terms, contractual, due date, net 30, net 60]
      - name: legal proceedings for late payment
        terms: [proceedings, lawsuit, litigation, legal action, court, dispute, claims]
    references: [MDR-M]
    attributes: {pillar: governance, area: metrics}
    aliases: ["esrs:G1-6"]
