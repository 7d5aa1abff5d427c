# Model-written. The codes and paragraph numbers are the regulation's; the wording is not.
format: 1
id: esrs-2026
version: "1"
title: Revised European Sustainability Reporting Standards (ESRS)
edition: Delegated Regulation (EU) 2026/1563, optional for financial year 2026 and required from 2027
description: >-
  The 75 disclosure requirements of the revised ESRS and the four general ones, for a gap analysis of a sustainability
  statement. "Satisfied" means that the main datapoints are there, not that every datapoint is, nor that the figures are
  right. The topical standards apply to material matters only, and the phase-in provisions are not applied here, so
  scope out what does not concern the company. A report that admits to having no policy, action or target may be
  flagged, although saying so meets ESRS 2, paragraph 39. Findings rest on what a report says, never on its codes. The
  wording and the examples are model-written.
document_type:
  name: sustainability report
  terms: [sustainability, sustainable, ESG, ESRS, CSRD, non-financial, materiality, emissions, greenhouse gas, climate,
          value chain, stakeholders, corporate responsibility, human rights, biodiversity, renewable, diversity]
cautions:
  - terms: [MDR-P, MDR-A, MDR-M, MDR-T, GOV-5, S1-17, E1-6 gross, E1-5 energy, S1-14 health and safety]
    text: >-
      This report may follow the ESRS of 2023 (Regulation 2023/2772), whose codes differ: its E1-6 is gross emissions,
      which is E1-8 here. The rulebook `esrs` checks that edition.

requirements:
  - id: BP-1
    title: Basis for preparation
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 3-6
    severity: medium
    text: >-
      The statement says whether it is consolidated, how far it covers the value chain, that it follows the ESRS, and
      which reliefs and options it uses.
    question: Which entities and which parts of the value chain are covered, and which reliefs are used?
    satisfied_when: >-
      It is disclosed, with the reporting boundary; value chain coverage; a statement that it follows the ESRS.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      This [consolidated] statement is prepared in accordance with the ESRS. It covers [entities] and [parts of the
      value chain], and uses [reliefs and options].
    elements:
      - name: the reporting boundary
        terms: [consolidated, consolidation, individual basis, subsidiaries, boundary, perimeter, entities]
      - name: value chain coverage
        terms: [value chain, upstream, downstream, supply chain]
      - name: a statement that it follows the ESRS
        terms: [ESRS, European Sustainability Reporting Standards]

  - id: BP-2
    title: Use of phase-in options
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 7-10
    severity: medium
    on_silence: ask
    text: >-
      The statement says which disclosures it omits under the phase-in provisions, and whether those topics are
      material.
    question: Is anything omitted under a phase-in provision? If so, which topics, and are they material?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Under the phase-in provisions we omit [disclosures]. Of those topics, [topics] are material, and we manage them by
      [policies, actions, targets, metrics].

  - id: GOV-1
    title: Role of the governing bodies
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 11-12
    severity: high
    text: >-
      The statement gives the composition and sustainability expertise of the governing bodies, who oversees material
      matters, and how they are weighed in decisions.
    question: Who sits on the governing bodies, and how do they oversee sustainability?
    satisfied_when: It is disclosed, with independent members; gender diversity; expertise; oversight.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      The board has [number] members, [share] independent and [share] women. [Body] oversees [matters] and the targets,
      has [expertise], and weighs them in [decisions].
    elements:
      - name: independent members
        terms: [independent, independence]
      - name: gender diversity
        terms: [women, female, gender]
      - name: expertise
        terms: [expertise, skills, competence, experience, knowledge]
      - name: oversight
        terms: [oversee, oversight, monitor, supervise, responsible, responsibility]

  - id: GOV-2
    title: Sustainability in incentive schemes
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 13-14
    severity: medium
    on_silence: ask
    text: >-
      The statement explains how the pay of the governing bodies' members is linked to sustainability, and the share of
      variable pay that depends on it.
    question: Is any pay of the governing bodies linked to sustainability? If so, how, and what share?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: "[Share] of the variable pay of [members] depends on [targets or metrics], under [scheme]."

  - id: GOV-3
    title: Statement on due diligence
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 15-16
    severity: medium
    text: The statement shows where the main steps of sustainability due diligence are reported.
    question: Where is each step of due diligence found?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: The steps of our due diligence are described in [sections].

  - id: GOV-4
    title: Internal control over sustainability reporting
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 17-18
    severity: medium
    text: >-
      The statement describes the scope and main features of risk management and internal control over sustainability
      reporting.
    question: How is the reported information controlled?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our controls over sustainability reporting cover [scope] and consist of [features].

  - id: SBM-1
    title: Strategy, business model and value chain
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 19-20
    severity: high
    text: >-
      The statement describes the business model, the value chain, and the significant products, markets and sectors.
    question: What does the company offer, to whom, and through which value chain?
    satisfied_when: It is disclosed, with products or services; the value chain.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We offer [products] to [markets] in [sectors]. Our value chain runs from [upstream] to [downstream]. We are [not]
      active in fossil fuels, pesticides, prohibited weapons or tobacco.
    elements:
      - name: products or services
        terms: [product, service, solution, brand]
      - name: the value chain
        terms: [value chain, upstream, downstream, supply chain, supplier]

  - id: SBM-2
    title: Interests and views of stakeholders
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 21-22
    severity: medium
    text: >-
      The statement summarises the engagement with key stakeholders, their views, and how the governing bodies learn of
      them.
    question: Who is engaged, what do they think, and how does the board hear of it?
    satisfied_when: It is disclosed, with how the governing bodies are informed.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: We engage with [stakeholders], whose main concerns are [views]. [Body] is informed through [means].
    elements:
      - name: how the governing bodies are informed
        terms: [board, director, committee, executive, management, supervisory]

  - id: SBM-3
    title: Material matters, strategy and financial effects
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 23-33
    severity: high
    text: >-
      The statement explains how material impacts, risks and opportunities interact with the strategy and business
      model, their financial effects, and the resilience of the strategy.
    question: How do the material matters bear on strategy and finances?
    satisfied_when: It is disclosed, with financial effects; resilience.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      [Matters] arise from or affect our business model through [how]. Their current and anticipated financial effects
      are [effects]. We tested our resilience by [method] over [horizons].
    elements:
      - name: financial effects
        terms: [financial, revenue, cost, cash flow, assets, earnings]
      - name: resilience
        terms: [resilience, resilient]

  - id: IRO-1
    title: How materiality was assessed
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 34-35
    severity: high
    text: >-
      The statement describes the process for identifying impacts, risks and opportunities and assessing their
      materiality, and when it was last updated.
    question: How was it decided what is material, and when?
    satisfied_when: It is disclosed, with criteria or thresholds.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We identified matters by [process] and rated them by severity and likelihood against [thresholds], consulting
      [stakeholders]. The assessment was last updated in [date].
    elements:
      - name: criteria or thresholds
        terms: [severity, likelihood, threshold, scale, magnitude, score, criteria]

  - id: IRO-2
    title: Material matters and the disclosures covered
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 36-37
    severity: medium
    text: >-
      The statement describes the material impacts, risks and opportunities, and lists the disclosure requirements that
      it covers.
    question: What is material, and where is each disclosure found?
    satisfied_when: It is disclosed, with the material matters; a list of the disclosures.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our material impacts, risks and opportunities are [list, with their place in the value chain]. [Index] shows where
      each disclosure, and each datapoint from other EU law, is found.
    elements:
      - name: the material matters
        terms: [material ... impact|risk|topic|matter]
      - name: a list of the disclosures
        terms: [index, list, table, disclosure requirement, datapoint]

  - id: GDR-P
    title: What to say about each policy
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 41-43
    severity: medium
    text: >-
      The statement gives each policy's key contents, scope and outside standards, and says whether there is a human
      rights policy.
    question: What does each policy say and cover, and is there one on human rights?
    satisfied_when: It is disclosed, with whether there is a human rights policy.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      [Policy] aims to [objectives], covers [scope] and follows [standards]. We have [a, no] human rights policy that
      commits to the UN Guiding Principles.
    elements:
      - name: whether there is a human rights policy
        terms: [human rights, UN Guiding Principles]

  - id: GDR-A
    title: What to say about each action
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 44-46
    severity: medium
    text: >-
      The statement gives each key action's timeframe, scope and expected outcome, and any significant financial
      resources.
    question: When, where and to what end is each action taken, and at what cost?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      [Action] covers [scope], runs until [date] and should [outcome]. We spent [amount] and expect to spend [range].

  - id: GDR-M
    title: What to say about each metric
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 47-49
    severity: medium
    text: >-
      The statement gives each metric's unit, method, sources and significant assumptions, and explains significant
      changes.
    question: How was each figure calculated?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      [Metric] is measured in [unit] by [method] from [sources], assuming [assumptions]. It changed because [reason].

  - id: GDR-T
    title: What to say about each target
    category: ESRS 2 General disclosures
    citation: ESRS 2, paragraphs 50-52
    severity: medium
    text: >-
      The statement gives each target's value, scope, baseline, target year and method, or says how effectiveness is
      tracked without targets.
    question: What exactly is each target, and how was it set?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      The target is [value] by [year] from [baseline], covers [scope], was set by [method] and is [not] required by law.

  - id: E1-1
    title: Climate transition plan
    category: E1 Climate change
    citation: ESRS E1, paragraphs 11-13
    severity: high
    text: >-
      The statement describes the transition plan for climate change mitigation, or says that there is none and when one
      is expected.
    question: Is there a transition plan, and how far has it come?
    satisfied_when: >-
      Its targets, levers, funding and progress are described, or the report says that there is none and whether one is
      expected.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our plan, approved by [body], reaches [targets] through [levers] with [investment]. It is [not] compatible with
      1.5 °C, assumes [assumptions] and has achieved [progress]. Locked-in emissions are [assessment].

  - id: E1-2
    title: Climate risks and scenario analysis
    category: E1 Climate change
    citation: ESRS E1, paragraphs 14-17
    severity: medium
    text: >-
      The statement classes each material climate risk as physical or transition, and explains how exposure was
      assessed, with any scenarios used.
    question: Which climate risks are physical and which are transition risks, and how were they assessed?
    satisfied_when: It is disclosed, with physical or transition risks.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our physical risks are [risks] and our transition risks [risks]. We assessed exposure by [method] over [horizons],
      using [scenarios].
    elements:
      - name: physical or transition risks
        terms: [physical, transition]

  - id: E1-3
    title: Climate resilience
    category: E1 Climate change
    citation: ESRS E1, paragraphs 18-19
    severity: medium
    text: >-
      The statement explains how resilient the strategy and business model are to climate risks, with the uncertainties
      and the capacity to adapt.
    question: Can the business withstand and adapt to its climate risks?
    satisfied_when: It is disclosed, with resilience.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our analysis found [results]. The main uncertainties are [areas]. We can adapt by [capacity].
    elements:
      - name: resilience
        terms: [resilience, resilient, withstand, adapt]

  - id: E1-4
    title: Policies on climate change mitigation and adaptation
    category: E1 Climate change
    citation: ESRS E1, paragraph 20
    severity: medium
    text: The statement describes the policies on climate change mitigation and adaptation, or says that there are none.
    question: Which policies govern climate change mitigation and adaptation, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our policy on climate change mitigation and adaptation aims to [objectives], covers [scope] and follows
      [standards].

  - id: E1-5
    title: Actions on climate change
    category: E1 Climate change
    citation: ESRS E1, paragraphs 21-22
    severity: high
    text: >-
      The statement describes the key actions on climate change, by decarbonisation lever and with the emission
      reductions achieved and expected, or says that there are none.
    question: What was done or is planned on climate change, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On climate change we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].

  - id: E1-6
    title: Climate targets
    category: E1 Climate change
    citation: ESRS E1, paragraphs 23-24
    severity: high
    text: >-
      The statement gives the greenhouse gas reduction targets by scope, and says whether they are science-based and
      compatible with 1.5 °C, or says that there are none.
    question: Which reductions are targeted, and are they compatible with 1.5 °C?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: Targets count removals, credits or avoided emissions.
    fix: >-
      We will cut gross Scope [scopes] emissions by [amount] by [year] from [base year]. The target is [not]
      science-based and compatible with 1.5 °C, under [framework].

  - id: E1-7
    title: Energy consumption and mix
    category: E1 Climate change
    citation: ESRS E1, paragraphs 25-28
    severity: high
    text: The statement gives total energy consumption in MWh, split into fossil, nuclear and renewable sources.
    question: How much energy was used, and from which sources?
    satisfied_when: It is disclosed, with fossil sources; renewable sources.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: "We used [total] MWh: [amount] fossil, [amount] nuclear and [amount] renewable."
    elements:
      - name: fossil sources
        terms: [fossil, non-renewable, natural gas, coal, oil, diesel]
      - name: renewable sources
        terms: [renewable, solar, wind, hydro]

  - id: E1-8
    title: Gross greenhouse gas emissions
    category: E1 Climate change
    citation: ESRS E1, paragraphs 29-31
    severity: high
    text: >-
      The statement gives gross Scope 1, Scope 2 and Scope 3 greenhouse gas emissions in tonnes of CO2 equivalent, with
      Scope 2 both location-based and market-based.
    question: What were the gross emissions in each scope?
    satisfied_when: It is disclosed, with Scope 1; Scope 2 location-based; Scope 2 market-based; Scope 3.
    violated_when: The report says that emissions are not measured, or gives them only net of offsets.
    fix: >-
      Gross emissions in tCO2eq were: Scope 1 [amount]; Scope 2 [amount] location-based and [amount] market-based; Scope
      3 [amount by significant category]. Direct biogenic CO2 was [amount].
    elements:
      - name: Scope 1
        terms: [scope 1, scope1, direct emissions]
      - name: Scope 2 location-based
        terms: [location-based, location and market]
      - name: Scope 2 market-based
        terms: [market-based, market and location]
      - name: Scope 3
        terms: [scope 3, scope3, 2 and 3, value chain emissions]

  - id: E1-9
    title: Removals and carbon credits
    category: E1 Climate change
    citation: ESRS E1, paragraphs 32-35
    severity: medium
    on_silence: ask
    text: >-
      The statement gives the greenhouse gas removals and the carbon credits cancelled or bought, and explains any claim
      of neutrality.
    question: Does the company run removal projects or buy carbon credits? If so, how many tonnes?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our projects removed [amount] tCO2eq. We cancelled [amount] of credits verified under [standard], and hold
      [amount], of which [share] are removals.

  - id: E1-10
    title: Internal carbon pricing
    category: E1 Climate change
    citation: ESRS E1, paragraphs 36-37
    severity: low
    text: The statement says whether and how an internal carbon price is used in decisions, and gives the price.
    question: Is there an internal carbon price, and what is it?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: We [do not] apply an internal carbon price [of amount a tonne, in these decisions].

  - id: E1-11
    title: Anticipated financial effects of climate change
    category: E1 Climate change
    citation: ESRS E1, paragraphs 38-42
    severity: medium
    text: >-
      The statement gives the assets and revenue at material physical and transition risk, and those tied to climate
      opportunities.
    question: How much of the assets and revenue is exposed to climate risks?
    satisfied_when: It is disclosed, with assets or revenue.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Assets of [amount] and revenue of [amount] are at physical risk, and [amounts] at transition risk, over
      [horizons], by [method]. Opportunities concern [amount].
    elements:
      - name: assets or revenue
        terms: [asset, revenue, carrying amount, sales]

  - id: E2-1
    title: Policies on pollution
    category: E2 Pollution
    citation: ESRS E2, paragraph 11
    severity: medium
    text: The statement describes the policies on pollution, or says that there are none.
    question: Which policies govern pollution, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on pollution aims to [objectives], covers [scope] and follows [standards].
    elements:
      - name: a statement on pollution
        terms: [pollution, pollutant, NOx, SOx, VOC, dust, particulate, microplastic, spill, effluent, substance,
                chemical, air emissions, air quality, soil]

  - id: E2-2
    title: Actions on pollution
    category: E2 Pollution
    citation: ESRS E2, paragraph 12
    severity: medium
    text: The statement describes the key actions on pollution, or says that there are none.
    question: What was done or is planned on pollution, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On pollution we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].
    elements:
      - name: a statement on pollution
        terms: [pollution, pollutant, NOx, SOx, VOC, dust, particulate, microplastic, spill, effluent, substance,
                chemical, air emissions, air quality, soil]

  - id: E2-3
    title: Targets on pollution
    category: E2 Pollution
    citation: ESRS E2, paragraph 13
    severity: medium
    text: The statement gives the targets on pollution, or says that there are none.
    question: Which measurable targets are there on pollution, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on pollution is [value] by [year], from [baseline], and covers [scope].
    elements:
      - name: a statement on pollution
        terms: [pollution, pollutant, NOx, SOx, VOC, dust, particulate, microplastic, spill, effluent, substance,
                chemical, air emissions, air quality, soil]

  - id: E2-4
    title: Pollutants and microplastics
    category: E2 Pollution
    citation: ESRS E2, paragraphs 14-16
    severity: high
    text: >-
      The statement gives the amounts of material pollutants emitted to air, water and soil, and of primary
      microplastics.
    question: Which pollutants were emitted, and how much?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We emitted [amount] of [pollutant] to [air, water, soil], and used or released [amount] of primary microplastics.
    elements:
      - name: a statement on pollution
        terms: [pollution, pollutant, NOx, SOx, VOC, dust, particulate, microplastic, spill, effluent, substance,
                chemical, air emissions, air quality, soil]

  - id: E2-5
    title: Substances of concern
    category: E2 Pollution
    citation: ESRS E2, paragraphs 17-20
    severity: medium
    on_silence: ask
    text: >-
      The statement gives the weight of substances of very high concern that were used or released, or names those in
      its articles.
    question: Does the company make, use or sell substances of concern? If so, which, and how much?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We [made, used, sold] [amount] and released [amount] of substances of [very high] concern. Our articles contain
      [names] above 0.1%.
    elements:
      - name: a statement on pollution
        terms: [pollution, pollutant, NOx, SOx, VOC, dust, particulate, microplastic, spill, effluent, substance,
                chemical, air emissions, air quality, soil]

  - id: E3-1
    title: Policies on water
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 10-11
    severity: medium
    text: The statement describes the policies on water, or says that there are none.
    question: Which policies govern water, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on water aims to [objectives], covers [scope] and follows [standards].
    elements:
      - name: a statement on water
        terms: [water, wastewater, freshwater, effluent]

  - id: E3-2
    title: Actions on water
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 12-13
    severity: medium
    text: >-
      The statement describes the key actions on water, including those in areas of water stress, or says that there are
      none.
    question: What was done or is planned on water, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On water we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].
    elements:
      - name: a statement on water
        terms: [water, wastewater, freshwater, effluent]

  - id: E3-3
    title: Targets on water
    category: E3 Water and marine resources
    citation: ESRS E3, paragraph 14
    severity: medium
    text: The statement gives the targets on water, or says that there are none.
    question: Which measurable targets are there on water, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on water is [value] by [year], from [baseline], and covers [scope].
    elements:
      - name: a statement on water
        terms: [water, wastewater, freshwater, effluent]

  - id: E3-4
    title: Water figures
    category: E3 Water and marine resources
    citation: ESRS E3, paragraphs 15-16
    severity: high
    text: >-
      The statement gives water consumption, withdrawal and discharge in cubic metres, with consumption in areas of
      water stress and water recycled.
    question: How much water was withdrawn, consumed and discharged?
    satisfied_when: It is disclosed, with consumption; withdrawal; discharge; areas of water stress.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      In m³, we withdrew [amount], discharged [amount], consumed [amount] ([amount] in areas of water stress), recycled
      [amount] and stored [amount].
    elements:
      - name: consumption
        terms: [consumption, consume, water use]
      - name: withdrawal
        terms: [withdrawal, withdrawn, withdrew, abstraction, intake]
      - name: discharge
        terms: [discharge, effluent, wastewater]
      - name: areas of water stress
        terms: [stress, scarcity, water risk]

  - id: E4-1
    title: Biodiversity transition plan
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 10-11
    severity: medium
    on_silence: ask
    text: The statement gives the key features of the biodiversity and ecosystems transition plan.
    question: Has the company published a biodiversity transition plan? Only then must it be described.
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our biodiversity transition plan has [targets, actions, funding and governance].
    elements:
      - name: a statement on biodiversity or ecosystems
        terms: [biodiversity, ecosystem, nature, habitat, species, deforestation, forest, land use, wildlife,
                protected area]

  - id: E4-2
    title: Policies on biodiversity and ecosystems
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 12-13
    severity: medium
    text: The statement describes the policies on biodiversity and ecosystems, or says that there are none.
    question: Which policies govern biodiversity and ecosystems, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on biodiversity and ecosystems aims to [objectives], covers [scope] and follows [standards].
    elements:
      - name: a statement on biodiversity or ecosystems
        terms: [biodiversity, ecosystem, nature, habitat, species, deforestation, forest, land use, wildlife,
                protected area]

  - id: E4-3
    title: Actions on biodiversity and ecosystems
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 14-15
    severity: medium
    text: >-
      The statement describes the key actions on biodiversity and ecosystems, with any offsets, or says that there are
      none.
    question: What was done or is planned on biodiversity and ecosystems, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On biodiversity and ecosystems we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].
    elements:
      - name: a statement on biodiversity or ecosystems
        terms: [biodiversity, ecosystem, nature, habitat, species, deforestation, forest, land use, wildlife,
                protected area]

  - id: E4-4
    title: Targets on biodiversity and ecosystems
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 16-17
    severity: medium
    text: The statement gives the targets on biodiversity and ecosystems, or says that there are none.
    question: Which measurable targets are there on biodiversity and ecosystems, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on biodiversity and ecosystems is [value] by [year], from [baseline], and covers [scope].
    elements:
      - name: a statement on biodiversity or ecosystems
        terms: [biodiversity, ecosystem, nature, habitat, species, deforestation, forest, land use, wildlife,
                protected area]

  - id: E4-5
    title: Biodiversity figures
    category: E4 Biodiversity and ecosystems
    citation: ESRS E4, paragraphs 18-20
    severity: medium
    text: >-
      The statement names the locations and biodiversity-sensitive areas that its material impacts concern, and gives
      metrics for those impacts.
    question: Where is biodiversity affected, and by how much?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: At [locations], [activities] affect [sensitive areas]. We measure this by [metrics].
    elements:
      - name: a statement on biodiversity or ecosystems
        terms: [biodiversity, ecosystem, nature, habitat, species, deforestation, forest, land use, wildlife,
                protected area]

  - id: E5-1
    title: Policies on resource use and the circular economy
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 8-9
    severity: medium
    text: The statement describes the policies on resource use and the circular economy, or says that there are none.
    question: Which policies govern resource use and the circular economy, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our policy on resource use and the circular economy aims to [objectives], covers [scope] and follows [standards].

  - id: E5-2
    title: Actions on resource use and the circular economy
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraph 10
    severity: medium
    text: The statement describes the key actions on resource use and the circular economy, or says that there are none.
    question: What was done or is planned on resource use and the circular economy, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      On resource use and the circular economy we [did, plan] [actions] by [date], expect [outcome] and allocated
      [resources].

  - id: E5-3
    title: Targets on resource use and the circular economy
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraph 11
    severity: medium
    text: The statement gives the targets on resource use and the circular economy, or says that there are none.
    question: Which measurable targets are there on resource use and the circular economy, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on resource use and the circular economy is [value] by [year], from [baseline], and covers [scope].

  - id: E5-4
    title: Resource inflows
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 12-13
    severity: medium
    text: The statement describes the key materials used, with their weight and the share of secondary resources.
    question: Which materials were used, how much, and how much was recycled?
    satisfied_when: It is disclosed, with secondary resources.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: "We used [weight] of key materials: [breakdown, with critical raw materials]. [Share] was secondary."
    elements:
      - name: secondary resources
        terms: [secondary, recycled, reused]

  - id: E5-5
    title: Resource outflows and waste
    category: E5 Resource use and circular economy
    citation: ESRS E5, paragraphs 14-17
    severity: high
    text: >-
      The statement gives the weight of waste and the shares diverted from and directed to disposal, and the durability,
      repairability and recyclability of key products.
    question: How much waste arose, where did it go, and how circular are the products?
    satisfied_when: It is disclosed, with hazardous waste; waste diverted from disposal; waste directed to disposal.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We generated [weight] of waste in [streams]: [share] diverted and [share] disposed of, [shares] hazardous. Our
      products last [period], are [repairable] and are [share] recyclable.
    elements:
      - name: hazardous waste
        terms: [hazardous]
      - name: waste diverted from disposal
        terms: [diverted, recycle, recovery, reuse]
      - name: waste directed to disposal
        terms: [disposal, landfill, incineration]

  - id: S1-1
    title: Policies on the own workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 10-11
    severity: high
    text: >-
      The statement describes the policies on the own workforce, with their position on trafficking, forced labour and
      child labour, or says that there are none.
    question: Which policies govern the own workforce, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on the own workforce aims to [objectives], covers [scope] and follows [standards].

  - id: S1-2
    title: Engagement, channels and remedy for its own workers
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 12-15
    severity: medium
    text: >-
      The statement describes how the company engages with its own workers, the channels through which they can raise
      concerns, and its approach to remedy.
    question: How are its own workers heard, how can they complain, and how is harm put right?
    satisfied_when: It is disclosed, with engagement; a channel for concerns; the approach to remedy.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We engage with its own workers through [means]. They can raise concerns through [grievance mechanism], whose
      effectiveness we assess by [method]. We remedy harm by [process].
    elements:
      - name: engagement
        terms: [engage, engagement, dialogue, consult, survey, meeting, feedback, interview]
      - name: a channel for concerns
        terms: [grievance, complaint, hotline, whistleblowing, speak up, helpline, channel, concern]
      - name: the approach to remedy
        terms: [remedy, remediate, remediation, redress, compensate, corrective, resolve]

  - id: S1-3
    title: Actions on the own workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 16-17
    severity: medium
    text: The statement describes the key actions on the own workforce, or says that there are none.
    question: What was done or is planned on the own workforce, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On the own workforce we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].

  - id: S1-4
    title: Targets on the own workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraph 18
    severity: medium
    text: The statement gives the targets on the own workforce, or says that there are none.
    question: Which measurable targets are there on the own workforce, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on the own workforce is [value] by [year], from [baseline], and covers [scope].

  - id: S1-5
    title: Employee numbers
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 19-20
    severity: high
    text: The statement gives the number of employees by gender, country and type of contract, and the turnover rate.
    question: How many employees are there, of which kinds, and how many left?
    satisfied_when: It is disclosed, with gender; type of contract; turnover.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We have [number] employees: [by gender], [by country], [permanent, temporary, non-guaranteed hours]. Turnover of
      permanent employees was [rate].
    elements:
      - name: gender
        terms: [female, women, gender]
      - name: type of contract
        terms: [permanent, temporary, fixed-term]
      - name: turnover
        terms: [turnover, attrition, leavers]

  - id: S1-6
    title: Non-employees in the workforce
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 21-22
    severity: low
    on_silence: ask
    text: The statement gives the number of non-employees in the own workforce.
    question: Are agency or self-employed workers tied to a material matter? If so, how many are there?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our workforce includes [number] non-employees.

  - id: S1-7
    title: Collective bargaining and social dialogue
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 23-25
    severity: medium
    text: >-
      The statement gives the share of employees covered by collective agreements, and by workers' representatives in
      the EEA.
    question: How many employees are covered by collective agreements and representatives?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Collective agreements cover [share] of employees [by country or region], and workers' representatives [share by
      EEA country]. We have [a, no] European Works Council.

  - id: S1-8
    title: Gender diversity in top management
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 26-27
    severity: medium
    text: The statement gives the number and share of top managers by gender.
    question: How many top managers are women?
    satisfied_when: It is disclosed, with top management.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Top management has [number, share] women and [number, share] men.
    elements:
      - name: top management
        terms: [management, manager, executive, leadership, senior]

  - id: S1-9
    title: Adequate wages
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 28-29
    severity: medium
    text: The statement says whether employees are paid an adequate wage, and against which benchmarks.
    question: Is everyone paid an adequate wage, and by which benchmark?
    satisfied_when: It is disclosed, with the benchmark.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: "[All] employees are paid an adequate wage, measured against [benchmark by country]."
    elements:
      - name: the benchmark
        terms: [benchmark, minimum wage, living wage, collective, statutory]

  - id: S1-10
    title: Social protection
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 30-31
    severity: low
    on_silence: ask
    text: >-
      The statement says where employees lack social protection for sickness, unemployment, injury or maternity leave,
      or that all are covered.
    question: Do any employees lack social protection? If so, in which countries?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Employees in [countries] are not covered for [events].

  - id: S1-11
    title: Employees with disabilities
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 32-33
    severity: low
    text: The statement gives the share of employees with disabilities, as far as the law allows it to be collected.
    question: What share of employees have a disability?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: "[Share] of our employees have a disability, according to [source]."

  - id: S1-12
    title: Training and skills development
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 34-35
    severity: medium
    text: >-
      The statement gives the average training hours per employee, and the share who had a performance and career
      review.
    question: How much training and how many reviews did employees get?
    satisfied_when: It is disclosed, with training hours; reviews.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Employees averaged [number] hours of training, and [share] had a formal review.
    elements:
      - name: training hours
        terms: [hour]
      - name: reviews
        terms: [review, appraisal, evaluation]

  - id: S1-13
    title: Health and safety figures
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 36-37
    severity: high
    text: >-
      The statement gives the coverage of the health and safety management system, and the work-related fatalities,
      accidents, ill health and days lost.
    question: How many people were killed, hurt or made ill at work?
    satisfied_when: It is disclosed, with fatalities; accidents; days lost.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our system covers [share] of the workforce. There were [number] fatalities, [number, rate] recordable accidents,
      [number] cases of ill health and [number] days lost.
    elements:
      - name: fatalities
        terms: [fatality, fatal, death]
      - name: accidents
        terms: [accident, injury, recordable]
      - name: days lost
        terms: [days lost, lost days, lost time, lost workday]

  - id: S1-14
    title: Family-related leave
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 38-39
    severity: low
    text: The statement gives the share of employees who are entitled to family-related leave.
    question: Who is entitled to family-related leave?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: "[Share] of our employees are entitled to family-related leave."

  - id: S1-15
    title: Gender pay gap and pay ratio
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 40-41
    severity: high
    text: The statement gives the gender pay gap, and the ratio of the highest-paid person's remuneration to the median.
    question: What are the pay gap and the pay ratio?
    satisfied_when: It is disclosed, with the gender pay gap; the ratio to the median.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: The unadjusted gender pay gap is [share], and the highest remuneration is [number] times the median.
    elements:
      - name: the gender pay gap
        terms: [pay gap, wage gap, pay difference]
      - name: the ratio to the median
        terms: [ratio, median, highest-paid]

  - id: S1-16
    title: Discrimination and other human rights incidents
    category: S1 Own workforce
    citation: ESRS S1, paragraphs 42-43
    severity: high
    text: >-
      The statement gives the number of substantiated incidents of discrimination and other human rights incidents in
      the workforce, and the fines and compensation.
    question: How many incidents were substantiated, and what did they cost?
    satisfied_when: It is disclosed, with fines and compensation.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We substantiated [number] incidents of discrimination and [number] other human rights incidents, and recognised
      [amount] in fines and compensation.
    elements:
      - name: fines and compensation
        terms: [fine, penalty, compensation, damages]

  - id: S2-1
    title: Policies on value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 10-12
    severity: high
    text: >-
      The statement describes the policies on value chain workers, with any supplier code of conduct, or says that there
      are none.
    question: Which policies govern value chain workers, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on value chain workers aims to [objectives], covers [scope] and follows [standards].

  - id: S2-2
    title: Engagement, channels and remedy for value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 13-16
    severity: medium
    text: >-
      The statement describes how the company engages with value chain workers, the channels through which they can
      raise concerns, and its approach to remedy.
    question: How are value chain workers heard, how can they complain, and how is harm put right?
    satisfied_when: It is disclosed, with engagement; a channel for concerns; the approach to remedy.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We engage with value chain workers through [means]. They can raise concerns through [grievance mechanism], whose
      effectiveness we assess by [method]. We remedy harm by [process].
    elements:
      - name: engagement
        terms: [engage, engagement, dialogue, consult, survey, meeting, feedback, interview]
      - name: a channel for concerns
        terms: [grievance, complaint, hotline, whistleblowing, speak up, helpline, channel, concern]
      - name: the approach to remedy
        terms: [remedy, remediate, remediation, redress, compensate, corrective, resolve]

  - id: S2-3
    title: Actions on value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraphs 17-19
    severity: medium
    text: >-
      The statement describes the key actions on value chain workers, with any human rights incidents, or says that
      there are none.
    question: What was done or is planned on value chain workers, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On value chain workers we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].
    elements:
      - name: human rights incidents, or that there were none
        terms: [incident, case, violation]

  - id: S2-4
    title: Targets on value chain workers
    category: S2 Workers in the value chain
    citation: ESRS S2, paragraph 20
    severity: medium
    text: The statement gives the targets on value chain workers, or says that there are none.
    question: Which measurable targets are there on value chain workers, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on value chain workers is [value] by [year], from [baseline], and covers [scope].

  - id: S3-1
    title: Policies on affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 8-9
    severity: medium
    text: The statement describes the policies on affected communities, or says that there are none.
    question: Which policies govern affected communities, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on affected communities aims to [objectives], covers [scope] and follows [standards].
    elements:
      - name: a statement on communities
        terms: [community, neighbour, neighbor, resident, indigenous, local people, village]

  - id: S3-2
    title: Engagement, channels and remedy for affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 10-14
    severity: medium
    text: >-
      The statement describes how the company engages with affected communities, the channels through which they can
      raise concerns, and its approach to remedy.
    question: How are affected communities heard, how can they complain, and how is harm put right?
    satisfied_when: It is disclosed, with engagement; a channel for concerns; the approach to remedy.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We engage with affected communities through [means]. They can raise concerns through [grievance mechanism], whose
      effectiveness we assess by [method]. We remedy harm by [process].
    elements:
      - name: engagement
        terms: [engage, engagement, dialogue, consult, survey, meeting, feedback, interview]
      - name: a channel for concerns
        terms: [grievance, complaint, hotline, whistleblowing, speak up, helpline, channel, concern]
      - name: the approach to remedy
        terms: [remedy, remediate, remediation, redress, compensate, corrective, resolve]
      - name: a statement on communities
        terms: [community, neighbour, neighbor, resident, indigenous, local people, village]

  - id: S3-3
    title: Actions on affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraphs 15-17
    severity: medium
    text: >-
      The statement describes the key actions on affected communities, with any human rights incidents, or says that
      there are none.
    question: What was done or is planned on affected communities, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On affected communities we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].
    elements:
      - name: human rights incidents, or that there were none
        terms: [incident, case, violation]
      - name: a statement on communities
        terms: [community, neighbour, neighbor, resident, indigenous, local people, village]

  - id: S3-4
    title: Targets on affected communities
    category: S3 Affected communities
    citation: ESRS S3, paragraph 18
    severity: low
    text: The statement gives the targets on affected communities, or says that there are none.
    question: Which measurable targets are there on affected communities, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on affected communities is [value] by [year], from [baseline], and covers [scope].
    elements:
      - name: a statement on communities
        terms: [community, neighbour, neighbor, resident, indigenous, local people, village]

  - id: S4-1
    title: Policies on consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraph 9
    severity: medium
    text: The statement describes the policies on consumers and end-users, or says that there are none.
    question: Which policies govern consumers and end-users, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on consumers and end-users aims to [objectives], covers [scope] and follows [standards].
    elements:
      - name: a statement on consumers or end-users
        terms: [consumer, customer, end-user, user, patient, client, guest, passenger, product safety]

  - id: S4-2
    title: Engagement, channels and remedy for consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 10-13
    severity: medium
    text: >-
      The statement describes how the company engages with consumers and end-users, the channels through which they can
      raise concerns, and its approach to remedy.
    question: How are consumers and end-users heard, how can they complain, and how is harm put right?
    satisfied_when: It is disclosed, with engagement; a channel for concerns; the approach to remedy.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We engage with consumers and end-users through [means]. They can raise concerns through [grievance mechanism],
      whose effectiveness we assess by [method]. We remedy harm by [process].
    elements:
      - name: engagement
        terms: [engage, engagement, dialogue, consult, survey, meeting, feedback, interview]
      - name: a channel for concerns
        terms: [grievance, complaint, hotline, whistleblowing, speak up, helpline, channel, concern]
      - name: the approach to remedy
        terms: [remedy, remediate, remediation, redress, compensate, corrective, resolve]
      - name: a statement on consumers or end-users
        terms: [consumer, customer, end-user, user, patient, client, guest, passenger, product safety]

  - id: S4-3
    title: Actions on consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraphs 14-16
    severity: medium
    text: >-
      The statement describes the key actions on consumers and end-users, with any human rights incidents, or says that
      there are none.
    question: What was done or is planned on consumers and end-users, and with which resources?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: On consumers and end-users we [did, plan] [actions] by [date], expect [outcome] and allocated [resources].
    elements:
      - name: human rights incidents, or that there were none
        terms: [incident, case, violation]
      - name: a statement on consumers or end-users
        terms: [consumer, customer, end-user, user, patient, client, guest, passenger, product safety]

  - id: S4-4
    title: Targets on consumers and end-users
    category: S4 Consumers and end-users
    citation: ESRS S4, paragraph 17
    severity: low
    text: The statement gives the targets on consumers and end-users, or says that there are none.
    question: Which measurable targets are there on consumers and end-users, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on consumers and end-users is [value] by [year], from [baseline], and covers [scope].
    elements:
      - name: a statement on consumers or end-users
        terms: [consumer, customer, end-user, user, patient, client, guest, passenger, product safety]

  - id: G1-1
    title: Policies on business conduct
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 6-7
    severity: high
    text: >-
      The statement describes the policies on business conduct, including corruption and the protection of
      whistleblowers, or says that there are none.
    question: Which policies govern business conduct, and whom or what do they cover?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our policy on business conduct aims to [objectives], covers [scope] and follows [standards].
    elements:
      - name: corruption and bribery
        terms: [corruption, bribery]
      - name: whistleblowers
        terms: [whistleblower, whistle-blower, whistleblowing, retaliation, speak up]

  - id: G1-2
    title: Actions on suppliers and corruption
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 8-9
    severity: medium
    text: >-
      The statement describes how relationships with suppliers are managed, and the procedures and training against
      corruption and bribery.
    question: How are suppliers chosen and engaged, and how is corruption prevented?
    satisfied_when: It is disclosed, with suppliers; corruption and bribery.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We weigh [criteria] in choosing suppliers, and engage with them by [means]. We prevent, detect and respond to
      corruption by [procedures], and train [roles at risk].
    elements:
      - name: suppliers
        terms: [supplier, procurement, vendor]
      - name: corruption and bribery
        terms: [corruption, bribery]

  - id: G1-3
    title: Targets on business conduct
    category: G1 Business conduct
    citation: ESRS G1, paragraph 10
    severity: medium
    text: The statement gives the targets on business conduct, or says that there are none.
    question: Which measurable targets are there on business conduct, and by when?
    satisfied_when: It is described, or the report says that there is none, as ESRS 2, paragraph 39 allows.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: Our target on business conduct is [value] by [year], from [baseline], and covers [scope].

  - id: G1-4
    title: Convictions and fines for corruption
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 11-12
    severity: high
    text: The statement gives the number of convictions and sanctions for corruption or bribery, and the fines.
    question: Were there convictions, sanctions or fines for corruption?
    satisfied_when: It is disclosed, beyond a heading or an index line.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: There were [number] convictions and sanctions for corruption or bribery, and fines of [amount].

  - id: G1-5
    title: Political influence and lobbying
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 13-16
    severity: medium
    text: The statement gives the value of political contributions, and the main issues and positions in lobbying.
    question: What was given to politics, and what was lobbied for?
    satisfied_when: It is disclosed, with political contributions; lobbying.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      We gave [amount] to [recipients by country], and lobbied on [issues] for [positions]. [No] new board member held a
      comparable public post in the last two years.
    elements:
      - name: political contributions
        terms: [contribution, donation, donate, political party]
      - name: lobbying
        terms: [lobby, lobbying, advocacy, public policy, public affairs]

  - id: G1-6
    title: Payment practices
    category: G1 Business conduct
    citation: ESRS G1, paragraphs 17-18
    severity: medium
    text: >-
      The statement gives the standard payment terms, the share of payments that meet them, and the legal proceedings
      for late payment.
    question: On what terms are suppliers paid, and are they kept?
    satisfied_when: It is disclosed, with the standard terms; legal proceedings.
    violated_when: The report says that it leaves this out, on no ground that the standards allow.
    fix: >-
      Our standard terms are [days, by category], which [share] of payments met. [Number] proceedings for late payment
      are outstanding.
    elements:
      - name: the standard terms
        terms: [term, days]
      - name: legal proceedings
        terms: [proceedings, lawsuit, litigation, legal action]
