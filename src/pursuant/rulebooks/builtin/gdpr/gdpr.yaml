# Model-written. No lawyer has reviewed it.
format: 1
id: gdpr
version: "1"
title: General Data Protection Regulation
edition: Regulation (EU) 2016/679
law: General Data Protection Regulation
description: >-
  The duties, prohibitions, exceptions and scope rules that bind a controller or processor, for assessing a plan, an
  incident or the facts of a case. The wording is model-written and is not the law's text. Not considered: national law
  (including the age of consent and rules on employment, research and journalism), the ePrivacy rules on cookies and
  electronic marketing, the duties of authorities and Member States, and the size of fines. The list of adequate
  countries is that of 2026. No rule covers icons, codes of conduct, certification, recourse between controllers or
  churches under Articles 12(7), 40(3) to (5), 42(2), (3) and (7), 82(5) and 91(2).
parties:
  controller: [Controller, Data Controller, Joint Controller]
  processor: [Processor, Data Processor, Sub-processor, Vendor, Supplier, Service Provider, Contractor]

case_terms: [fined, sanction, ex officio, an audit, inspection, inspected, inquiry]

# For a scope rule or a permission, `violated_when` says when it does not hold, which is no infringement in itself.
requirements:
  - id: art-2-1
    title: Processing that is covered
    category: I General provisions
    citation: Art. 2(1)
    article: '2'
    kind: scope
    severity: high
    text: The GDPR covers personal data handled by computer or kept in organised paper files.
    subject: controller or processor
    constraint: The data relates to identifiable living people and is digital or filed.
    question: Can any of the data be traced to a person, even through an ID or a device?
    if_yes: met
    satisfied_when: Personal data is recorded digitally or filed.
    effect: includes
    concerns: [personal-data, data-subject, special-categories, criminal-data, child, employment, breach, request,
      monitoring, consent, dpo, dpia, records, authority, transfer, privacy-notice, automated-decision,
      direct-marketing, profiling]

  - id: art-2-1-anonymous
    title: Data that is not personal
    category: I General provisions
    citation: Art. 2(1), Recital 26
    article: '2'
    kind: scope
    severity: medium
    text: Anonymous data, and data only about companies or the dead, is outside the GDPR.
    subject: controller or processor
    constraint: Nobody living can be identified by reasonably likely means.
    question: Is all the data anonymous, so that nobody could be singled out even by combining it with other data?
    if_yes: met
    violated_when: The data is only hashed or pseudonymised.
    satisfied_when: All the data is irreversibly anonymous or not about people.
    references: [art-2-1]
    effect: excludes
    concerns: [anonymous-data]

  - id: art-2-2-a
    title: Outside EU law
    category: I General provisions
    citation: Art. 2(2)(a)
    article: '2'
    kind: scope
    severity: low
    text: Activities beyond the reach of EU law, such as national security, are not covered.
    subject: controller or processor
    constraint: The activity is the state's own and outside EU law.
    question: Is this a state security or defence activity?
    if_yes: met
    violated_when: A company merely supplies data to the state.
    satisfied_when: A state body acts for national security.
    references: [art-2-1]
    effect: excludes
    concerns: [national-security]

  - id: art-2-2-b
    title: Foreign and security policy
    category: I General provisions
    citation: Art. 2(2)(b)
    article: '2'
    kind: scope
    severity: low
    text: A Member State's work under the common foreign and security policy is not covered.
    subject: controller or processor
    constraint: A Member State acts under that policy.
    question: Is a government doing this as part of EU foreign policy?
    if_yes: met
    satisfied_when: The work is part of an EU foreign policy mission.
    references: [art-2-1]
    effect: excludes
    concerns: [national-security]

  - id: art-2-2-c
    title: Household use
    category: I General provisions
    citation: Art. 2(2)(c)
    article: '2'
    kind: scope
    severity: medium
    text: What an individual does purely in private or family life is not covered.
    subject: controller or processor
    constraint: The activity has no professional, commercial or public side.
    question: Is this one person's private use, with nothing published or sold?
    if_yes: met
    violated_when: A camera covers the street or neighbours, data is posted publicly, or a company supplies
      the tool.
    satisfied_when: The data stays within someone's private circle.
    references: [art-2-1]
    effect: excludes
    concerns: [household]

  - id: art-2-2-d
    title: Policing and prosecution
    category: I General provisions
    citation: Art. 2(2)(d)
    article: '2'
    kind: scope
    severity: low
    text: Police and justice bodies dealing with crime follow a separate law.
    subject: controller or processor
    constraint: A competent authority acts for a criminal law purpose.
    question: Is a police or justice body doing this to deal with crime?
    if_yes: met
    violated_when: The purpose is administrative, or the actor is private.
    satisfied_when: The authority investigates, prosecutes or punishes crime.
    references: [art-2-1]
    effect: excludes
    concerns: [law-enforcement]

  - id: art-2-3
    title: EU institutions
    category: I General provisions
    citation: Art. 2(3)
    article: '2'
    kind: scope
    severity: low
    text: The EU's own bodies follow their own data protection regulation.
    subject: controller or processor
    constraint: The controller is an EU institution or agency.
    question: Is the controller an EU body?
    if_yes: met
    satisfied_when: An EU body is the one processing.
    references: [art-2-1]
    effect: excludes
    concerns: [eu-institution]

  - id: art-3-1
    title: Established in the EU
    category: I General provisions
    citation: Art. 3(1)
    article: '3'
    kind: scope
    severity: high
    text: The GDPR covers the work of an EU establishment, wherever the data is processed.
    subject: controller or processor
    constraint: The processing is tied to an office or other stable presence in the EEA.
    question: Do we have a company, branch or staff in the EEA connected with this?
    if_yes: met
    satisfied_when: An EEA establishment is involved.
    one_of: territory
    effect: includes
    concerns: [union]

  - id: art-3-2-a
    title: Offering to people in the EU
    category: I General provisions
    citation: Art. 3(2)(a)
    article: '3'
    kind: scope
    severity: high
    text: The GDPR covers outsiders who offer goods or services, even free, to people in the EU.
    subject: controller or processor
    condition: There is no EU establishment.
    constraint: The offer is aimed at people in the EEA.
    question: Do we ship, advertise or price for people in the EEA?
    if_yes: met
    violated_when: The site is merely reachable from Europe.
    satisfied_when: Language, currency, delivery or adverts target the EEA.
    one_of: territory
    references: [art-27-1]
    effect: includes
    concerns: [union]

  - id: art-3-2-b
    title: Monitoring people in the EU
    category: I General provisions
    citation: Art. 3(2)(b)
    article: '3'
    kind: scope
    severity: high
    text: The GDPR covers outsiders who track what people do in the EU.
    subject: controller or processor
    condition: There is no EU establishment.
    constraint: Behaviour inside the EEA is monitored.
    question: Do we track or profile anyone who is in the EEA?
    if_yes: met
    satisfied_when: People in the EEA are tracked or profiled.
    one_of: territory
    references: [art-27-1]
    effect: includes
    concerns: [union, monitoring, profiling]

  - id: art-3-3
    title: Embassies and ships
    category: I General provisions
    citation: Art. 3(3)
    article: '3'
    kind: scope
    severity: low
    text: The GDPR covers places abroad where a Member State's law applies under international law.
    subject: controller
    constraint: Member State law governs the place.
    question: Is this done at a Member State's consulate or on its ship?
    if_yes: met
    satisfied_when: The controller is in such a place.
    one_of: territory
    effect: includes
    concerns: [public-authority]

  - id: art-3-outside
    title: No link to the EU
    category: I General provisions
    citation: Art. 3
    article: '3'
    kind: scope
    severity: medium
    text: Processing with no EU establishment, targeting or monitoring is not covered.
    subject: controller or processor
    constraint: None of the territorial links exists.
    question: Are all our entities and all the people concerned outside the EEA?
    if_yes: met
    violated_when: Any EEA office is involved or EEA users are targeted.
    satisfied_when: The facts rule out every link.
    references: [art-3-1, art-3-2-a, art-3-2-b]
    effect: excludes
    concerns: [third-country]

  - id: art-5-1-a-lawful
    title: Lawfulness
    category: II Principles
    citation: Art. 5(1)(a)
    article: '5'
    kind: duty
    severity: high
    text: Personal data is processed lawfully.
    subject: controller
    constraint: Each use has a legal basis and breaks no other rule on lawfulness.
    context: Found beside Article 6 or 9 where a regulator weighs the processing as a whole. A simple case of a
      missing basis often rests on Article 6 alone.
    question: Does each use of the data have a legal basis? Which?
    if_yes: met
    violated_when: Data is collected, viewed, used or disclosed without a valid basis.
    satisfied_when: Each purpose has a valid basis.
    references: [art-6-1]
    fix: List each purpose with its basis and stop those without one.

  - id: art-5-1-a-fair
    title: Fairness
    category: II Principles
    citation: Art. 5(1)(a)
    article: '5'
    kind: duty
    severity: high
    text: People are not misled, exploited or unfairly surprised by the use of their data.
    subject: controller
    constraint: Stay within what people can reasonably expect.
    question: Would people expect this use, and is it fair to them?
    if_yes: met
    violated_when: Deception, manipulative design, covert use or abuse of power.
    satisfied_when: The use is expected and choices are even-handed.
    fix: Remove misleading design and unexpected uses.

  - id: art-5-1-a-transparent
    title: Transparency
    category: II Principles
    citation: Art. 5(1)(a)
    article: '5'
    kind: duty
    severity: high
    text: People can tell that their data is used, by whom and why.
    subject: controller
    constraint: Be open about the processing.
    context: Commonly found beside Article 13 or 14 where people were told nothing.
    question: Will people be told of this use? How?
    if_yes: met
    violated_when: The processing is secret, or the information is seriously lacking.
    satisfied_when: People are told clearly and in time.
    references: [art-12-1, art-13-1, art-14-1]
    attributes: {implies: [art-13-1, art-14-1]}
    fix: Explain the use before it starts.

  - id: art-5-1-b
    title: Purpose limitation
    category: II Principles
    citation: Art. 5(1)(b)
    article: '5'
    kind: duty
    severity: high
    text: Data is gathered for stated, proper purposes and not reused for incompatible ones.
    subject: controller
    constraint: Fix the purposes beforehand and keep to them.
    question: Is this the purpose that the data was collected for, or one compatible with it?
    if_yes: met
    violated_when: Purposes are vague, or data is reused for an unrelated end.
    satisfied_when: The use is the original one or is compatible.
    references: [art-6-4]
    fix: Define the purposes and get fresh consent for unrelated ones.

  - id: art-5-1-b-research
    title: Reuse for research
    category: II Principles
    citation: Art. 5(1)(b)
    article: '5'
    kind: permission
    severity: low
    text: Reuse for research, statistics or public archives counts as compatible if safeguarded.
    subject: controller
    condition: Data is reused for such work.
    constraint: Apply the research safeguards.
    question: Is the reuse real research, and how is the data protected?
    violated_when: Research is a label for commercial targeting.
    satisfied_when: The work is real and safeguarded.
    references: [{to: art-5-1-b, type: lifts}, art-89-1]
    concerns: [research]

  - id: art-5-1-c
    title: Data minimisation
    category: II Principles
    citation: Art. 5(1)(c)
    article: '5'
    kind: duty
    severity: high
    text: No more data is collected, used or shown than the purpose needs.
    subject: controller
    constraint: Use the least intrusive means that works.
    context: This is the rule for cameras that see too much, and for asking or showing more than is needed.
    question: Is every field, recording and recipient needed?
    if_yes: met
    violated_when: Needless fields or ID copies, cameras on streets or staff, or more disclosed than needed.
    satisfied_when: Each item is needed for the purpose.
    references: [art-25-2]
    fix: Drop needless fields and narrow what is captured and shared.

  - id: art-5-1-d
    title: Accuracy
    category: II Principles
    citation: Art. 5(1)(d)
    article: '5'
    kind: duty
    severity: medium
    text: Data is kept correct and current, and errors are put right promptly.
    subject: controller
    constraint: Take reasonable steps to find and fix errors.
    question: Are errors and mix-ups caught and corrected? How?
    if_yes: met
    violated_when: Wrong or stale data is used, people are confused with others, or known errors remain.
    satisfied_when: Data is verified and corrected promptly.
    references: [art-16]
    fix: Verify data on entry and correct reported errors.
    concerns: [accuracy, rectification-request]

  - id: art-5-1-e
    title: Storage limitation
    category: II Principles
    citation: Art. 5(1)(e)
    article: '5'
    kind: duty
    severity: high
    text: Identifiable data is kept no longer than its purpose needs.
    subject: controller
    constraint: Set retention periods and delete or anonymise at their end.
    attributes: {not_asked_in: ['12', '15', '16', '17', '18', '19', '20', '33', '34']}
    on_silence: ask
    question: Is the data deleted after a set period that fits its purpose? How long is that?
    if_yes: met
    violated_when: It is kept indefinitely, too long or past the stated period.
    satisfied_when: Justified periods are set and enforced.
    references: [art-17-1]
    fix: Set a period for each kind of data and automate deletion.
    concerns: [retention, personal-data, data-subject]

  - id: art-5-1-e-research
    title: Longer storage for research
    category: II Principles
    citation: Art. 5(1)(e)
    article: '5'
    kind: permission
    severity: low
    text: Safeguarded data may be kept longer solely for research, statistics or public archives.
    subject: controller
    condition: Data outlives its first purpose.
    constraint: Use it for nothing else and safeguard it.
    question: Is the kept data used only for research or archiving?
    violated_when: It also serves business purposes.
    satisfied_when: It is set apart and safeguarded.
    references: [{to: art-5-1-e, type: lifts}, art-89-1]
    concerns: [research]

  - id: art-5-1-f
    title: Integrity and confidentiality
    category: II Principles
    citation: Art. 5(1)(f)
    article: '5'
    kind: duty
    severity: high
    text: Data is protected from unauthorised access, disclosure, loss and damage.
    subject: controller
    constraint: Keep the data suitably secure.
    context: Data that is sent, shown or leaked to the wrong people breaks this. Article 32 is about the
      safeguards themselves, and a small case often rests on only one of the two.
    question: Is the data kept from those who should not see it? How?
    if_yes: met
    violated_when: Weak safeguards expose data, or it is sent or shown to the wrong people.
    satisfied_when: Protection matches the risk.
    references: [art-32-1]
    fix: Restrict access and check recipients before disclosure.

  - id: art-5-2
    title: Accountability
    category: II Principles
    citation: Art. 5(2)
    article: '5'
    kind: duty
    severity: medium
    text: The controller answers for the principles and can prove that it follows them.
    subject: controller
    constraint: Keep evidence of compliance.
    context: Found where the controller cannot show its compliance, and not merely because another rule is broken.
    question: Could we show a regulator how we comply, if it asked tomorrow?
    if_yes: met
    violated_when: The controller cannot document its basis, decisions or measures.
    satisfied_when: Assessments, policies and logs exist.
    references: [art-24-1]
    fix: Document the basis, risks and safeguards.

  - id: art-6-1
    title: No processing without a basis
    category: II Principles
    citation: Art. 6(1)
    article: '6'
    kind: prohibition
    severity: high
    text: Personal data must not be processed without one of the six legal bases.
    subject: controller
    constraint: Do not collect, use or disclose data without a basis for that purpose.
    context: This is the rule for deliberate collection, use or publication with no ground, and for contracts or debts
      put in the wrong person's name. An accidental leak is Article 5(1)(f) or 32 instead.
    attributes: {not_asked_in: ['12', '15', '16', '17', '18', '19', '20', '33', '34']}
    on_silence: ask
    question: Does a legal basis cover each purpose? Which one?
    if_yes: met
    violated_when: No basis exists or the claimed one fails.
    satisfied_when: One basis holds for each purpose.
    references: [art-5-1-a-lawful]
    fix: Choose and record a basis for each purpose before starting.
    concerns: [new-use, personal-data, data-subject, processing]
    asked_unless: [change-of-system, processor]

  - id: art-6-1-a
    title: Consent as the basis
    category: II Principles
    citation: Art. 6(1)(a)
    article: '6'
    kind: permission
    severity: high
    text: Processing is allowed if the person has validly agreed to that purpose.
    subject: controller
    condition: Consent is relied on.
    constraint: Consent is free, specific, informed and actively given.
    question: Do people actively opt in to this purpose, and can they refuse?
    violated_when: Pre-ticked boxes, silence, pressure or use after withdrawal.
    satisfied_when: A real, informed opt-in came first.
    one_of: lawful-basis
    references: [{to: art-6-1, type: lifts}, art-7-1, art-7-2, art-7-3, art-7-4, art-8-1]
    concerns: [consent]

  - id: art-6-1-b
    title: Contract as the basis
    category: II Principles
    citation: Art. 6(1)(b)
    article: '6'
    kind: permission
    severity: high
    text: Processing is allowed if needed to deliver a contract with the person, or to prepare one at
      their request.
    subject: controller
    condition: The person is or asks to be a party.
    constraint: The service objectively cannot be delivered without it.
    question: Could we deliver what the person ordered without this?
    violated_when: The use is only written into the terms, as with advertising, or the person never signed
      up.
    satisfied_when: It is essential to the service.
    one_of: lawful-basis
    references: [{to: art-6-1, type: lifts}]
    concerns: [contract]

  - id: art-6-1-c
    title: Legal obligation as the basis
    category: II Principles
    citation: Art. 6(1)(c)
    article: '6'
    kind: permission
    severity: medium
    text: Processing is allowed if EU or Member State law requires it of the controller.
    subject: controller
    condition: A legal duty is relied on.
    constraint: Do only what that law requires.
    question: Which law obliges us to do this?
    violated_when: The law is foreign, merely permissive or exceeded.
    satisfied_when: A specific law demands it.
    one_of: lawful-basis
    references: [{to: art-6-1, type: lifts}, art-6-3]
    concerns: [legal-obligation]

  - id: art-6-1-d
    title: Vital interests as the basis
    category: II Principles
    citation: Art. 6(1)(d)
    article: '6'
    kind: permission
    severity: low
    text: Processing is allowed if needed to protect someone's life.
    subject: controller
    condition: Life or physical safety is at stake.
    constraint: The processing is needed to meet the danger.
    question: Is someone in danger without it?
    violated_when: The use is routine.
    satisfied_when: It meets a real emergency.
    one_of: lawful-basis
    references: [{to: art-6-1, type: lifts}]
    concerns: [vital-interest]

  - id: art-6-1-e
    title: Public task as the basis
    category: II Principles
    citation: Art. 6(1)(e)
    article: '6'
    kind: permission
    severity: medium
    text: Processing is allowed if needed for a public task or official power given by law.
    subject: controller
    condition: The controller has a public task.
    constraint: It is necessary and proportionate to that task.
    question: Which law gives us the task, and why does it need this data?
    violated_when: No law assigns the task or the processing exceeds it.
    satisfied_when: A statutory task needs it.
    one_of: lawful-basis
    references: [{to: art-6-1, type: lifts}, art-6-3]
    concerns: [public-authority]

  - id: art-6-1-f
    title: Legitimate interests as the basis
    category: II Principles
    citation: Art. 6(1)(f)
    article: '6'
    kind: permission
    severity: high
    text: Processing is allowed if needed for a legitimate interest that people's rights do not outweigh.
    subject: controller
    condition: The controller is not an authority performing its tasks.
    constraint: Show the interest, the necessity and a favourable balance, with extra care for children.
    question: What is our interest, and did we weigh it against the effect on people?
    violated_when: The use is intrusive or unexpected, or a milder way exists.
    satisfied_when: It is needed, expected and low in impact.
    one_of: lawful-basis
    references: [{to: art-6-1, type: lifts}, art-21-1]
    concerns: [legitimate-interest]

  - id: art-6-3
    title: A law behind the duty or task
    category: II Principles
    citation: Art. 6(3)
    article: '6'
    kind: duty
    severity: medium
    text: A legal duty or public task must rest on clear, proportionate EU or Member State law.
    subject: controller
    condition: Basis (c) or (e) is relied on.
    constraint: Identify the law and stay within it.
    question: Which provision covers this processing?
    violated_when: Only custom, internal rules or a vague mandate is cited.
    satisfied_when: A precise law covers it.
    references: [art-6-1-c, art-6-1-e]
    concerns: [legal-obligation, public-authority]

  - id: art-6-4
    title: Checking a new purpose
    category: II Principles
    citation: Art. 6(4)
    article: '6'
    kind: duty
    severity: medium
    text: Before reusing data, the controller checks that the new purpose fits the old.
    subject: controller
    condition:
      all:
        - Data gets a new purpose.
        - Neither consent nor a law covers it.
    constraint: Weigh the link, context, sensitivity, effects and safeguards.
    question: Did we assess whether the new use fits the original one?
    if_yes: met
    violated_when: Reuse is unassessed or unrelated.
    satisfied_when: An assessment shows compatibility.
    references: [art-5-1-b]
    fix: Record a compatibility test or ask for consent.
    concerns: [further-processing]

  - id: art-7-1
    title: Proof of consent
    category: II Principles
    citation: Art. 7(1)
    article: '7'
    kind: duty
    severity: high
    text: The controller can prove that each person gave valid consent.
    subject: controller
    condition: Consent is relied on.
    constraint: Record who agreed, when and to what.
    context: Having no consent at all is a matter for Article 6. Article 7 is about how consent is asked, proved and withdrawn.
    question: Do we keep a record of each opt-in?
    if_yes: met
    violated_when: No proof exists, or consent is assumed or taken on a broker's word.
    satisfied_when: Each active choice is logged with its wording.
    references: [art-6-1-a]
    fix: Log the time, wording and action of each consent.
    concerns: [consent]

  - id: art-7-2
    title: A clear, separate request
    category: II Principles
    citation: Art. 7(2)
    article: '7'
    kind: duty
    severity: high
    text: A request for consent stands apart from other matters and is easy to understand.
    subject: controller
    condition: Consent is sought alongside other matters.
    constraint: Ask separately and plainly.
    question: Is consent a choice of its own, apart from accepting the terms?
    if_yes: met
    violated_when: It is buried in terms, vague or lumps purposes together.
    satisfied_when: Each purpose has its own clear choice.
    references: [art-6-1-a]
    fix: Add a separate unticked choice for each purpose.
    concerns: [consent]

  - id: art-7-3
    title: Withdrawing consent
    category: II Principles
    citation: Art. 7(3)
    article: '7'
    kind: duty
    severity: high
    text: People are told that they can withdraw consent, and can do so as easily as they gave it.
    subject: controller
    condition: Consent is relied on.
    constraint: Offer easy withdrawal at any time and honour it.
    question: Can people withdraw consent as easily as they gave it?
    if_yes: met
    violated_when: Withdrawal is harder, unmentioned or ignored.
    satisfied_when: One simple step ends the use.
    references: [art-17-1-b]
    fix: Offer withdrawal where consent was given.
    concerns: [consent]

  - id: art-7-4
    title: Freely given consent
    category: II Principles
    citation: Art. 7(4)
    article: '7'
    kind: prohibition
    severity: high
    text: Consent must not be forced, as by tying a service to data use that it does not need.
    subject: controller
    condition: Consent is relied on.
    constraint: Do not penalise refusal.
    question: Can someone say no and still use the service?
    if_yes: met
    violated_when: Service or a job depends on agreeing.
    satisfied_when: Refusal carries no disadvantage.
    references: [art-6-1-a]
    fix: Make the extra use optional.
    concerns: [consent]

  - id: art-8-1
    title: Parental consent
    category: II Principles
    citation: Art. 8(1)
    article: '8'
    kind: duty
    severity: high
    text: A child under 16 needs a parent's consent for an online service; national law may lower the
      age as far as 13.
    subject: controller
    condition:
      all:
        - An online service is offered directly to children.
        - Consent is the basis.
    constraint: Get the parent's approval.
    question: Are under-16s kept out, or does a parent approve?
    if_yes: met
    violated_when: Children consent alone.
    satisfied_when: A parent approves, or children are effectively kept out.
    references: [art-6-1-a]
    fix: Check age and ask for parental approval.
    concerns: [child]

  - id: art-8-1-of-age
    title: Old enough to consent
    category: II Principles
    citation: Art. 8(1)
    article: '8'
    kind: permission
    severity: low
    text: Someone who is 16, or has reached a lower national age of consent, needs no parent to approve.
    subject: controller
    condition: Every user has reached the age of consent.
    question: How old are the youngest users?
    violated_when: Younger children take part.
    satisfied_when: All users are of age.
    references:
      - {to: art-8-1, type: lifts}
      - {to: art-8-2, type: lifts}
    attributes:
      holds_from: ['16']
      figure: ['# years old', '# year old', '# year olds', '# years of age', 'aged #', 'ages #', 'turned #', 'he is #',
        'she is #', 'who is #', 'children of #', 'child of #', 'is # .', 'are # .', 'is # ,', 'are # ,']
      bound: ['age of ... consent ... #', 'consent age ... #', 'age limit ... #', 'the age at #', 'the age to #',
        'threshold ... #', '# as the age']
    concerns: [child]

  - id: art-8-2
    title: Verifying the parent
    category: II Principles
    citation: Art. 8(2)
    article: '8'
    kind: duty
    severity: medium
    text: The controller makes reasonable efforts to check that a parent really agreed.
    subject: controller
    condition: Parental consent is needed.
    constraint: Verify in proportion to the risk.
    question: Do we check age, and that the approver is a parent?
    if_yes: met
    violated_when: There is no check, or one that is trivially bypassed.
    satisfied_when: A proportionate check is made.
    references: [art-8-1]
    concerns: [child]

  - id: art-9-1
    title: Sensitive data
    category: II Principles
    citation: Art. 9(1)
    article: '9'
    kind: prohibition
    severity: high
    text: Data on health, genes, identifying biometrics, ethnicity, politics, beliefs, union membership
      or sexuality must not be processed without an exception.
    subject: controller or processor
    condition: Such data is processed or can be inferred.
    constraint: Do not process it unless a listed exception holds.
    context: Found where sensitive data is deliberately used or disclosed. That leaked data happened to be sensitive
      is not enough.
    on_silence: ask
    question: Is all sensitive data left out, or covered by an exception such as explicit consent? Which?
    if_yes: met
    violated_when: It is collected, used or disclosed with no exception.
    satisfied_when: An exception holds as well as a legal basis.
    references: [art-6-1]
    fix: Get explicit consent or leave the sensitive data out.
    concerns: [special-categories, health-data, genetic-data, biometric-data]

  - id: art-9-2-a
    title: Explicit consent
    category: II Principles
    citation: Art. 9(2)(a)
    article: '9'
    kind: permission
    severity: high
    text: Sensitive data may be used for purposes that the person has expressly agreed to.
    subject: controller or processor
    condition: No law bars such consent.
    constraint: Get an express, free and specific statement.
    question: Do people expressly agree to this use of their sensitive data?
    violated_when: Consent is implied, bundled or pressed on staff or pupils.
    satisfied_when: A separate opt-in names the data and purpose.
    references: [{to: art-9-1, type: lifts}, art-7-1, art-7-4]
    concerns: [special-categories, consent]

  - id: art-9-2-b
    title: Employment and social security law
    category: II Principles
    citation: Art. 9(2)(b)
    article: '9'
    kind: permission
    severity: medium
    text: Sensitive data may be used as employment or social protection law requires.
    subject: controller or processor
    condition: A law or collective agreement authorises it.
    constraint: Keep to what those rights and duties need.
    question: Which employment rule needs this data?
    violated_when: Diagnoses or fingerprints are taken for convenience.
    satisfied_when: A specific rule needs it.
    references: [{to: art-9-1, type: lifts}]
    concerns: [special-categories, employment]

  - id: art-9-2-c
    title: Emergencies
    category: II Principles
    citation: Art. 9(2)(c)
    article: '9'
    kind: permission
    severity: low
    text: Sensitive data may be used to save a life when the person cannot consent.
    subject: controller or processor
    condition: The person is unable to consent.
    constraint: Use only what the emergency needs.
    question: Is life at risk and the person unable to answer?
    violated_when: The person could have been asked.
    satisfied_when: It is an emergency and they are incapable.
    references: [{to: art-9-1, type: lifts}]
    concerns: [special-categories, vital-interest]

  - id: art-9-2-d
    title: Non-profit bodies
    category: II Principles
    citation: Art. 9(2)(d)
    article: '9'
    kind: permission
    severity: low
    text: A political, religious, philosophical or union non-profit may use its members' sensitive data
      internally.
    subject: controller or processor
    condition: The people are members, former members or regular contacts.
    constraint: Safeguard it and disclose nothing without consent.
    question: Is it only members' data, and does it stay inside?
    violated_when: Outsiders are covered or data is passed on.
    satisfied_when: Use is internal and safeguarded.
    references: [{to: art-9-1, type: lifts}]
    concerns: [special-categories, non-profit]

  - id: art-9-2-e
    title: Made public by the person
    category: II Principles
    citation: Art. 9(2)(e)
    article: '9'
    kind: permission
    severity: low
    text: Sensitive data may be used if the person clearly chose to make it public.
    subject: controller or processor
    condition: The data is public.
    constraint: The person published it deliberately.
    question: Did the person publish this to everyone themselves?
    violated_when: It was inferred, leaked or shared with a limited circle.
    satisfied_when: They plainly published it.
    references: [{to: art-9-1, type: lifts}]
    concerns: [special-categories, publication]

  - id: art-9-2-f
    title: Legal claims
    category: II Principles
    citation: Art. 9(2)(f)
    article: '9'
    kind: permission
    severity: low
    text: Sensitive data may be used as needed for legal claims or by courts when judging.
    subject: controller or processor
    condition: A claim or court case exists or is in prospect.
    constraint: Use only what the case needs.
    question: Which claim needs this data?
    violated_when: The data is irrelevant to the dispute.
    satisfied_when: It is needed as evidence.
    references: [{to: art-9-1, type: lifts}]
    concerns: [special-categories, legal-claim]

  - id: art-9-2-g
    title: Substantial public interest
    category: II Principles
    citation: Art. 9(2)(g)
    article: '9'
    kind: permission
    severity: medium
    text: Sensitive data may be used for a weighty public interest set out in law.
    subject: controller or processor
    condition: A proportionate law with safeguards provides for it.
    constraint: Stay within that law.
    question: Which law authorises this use of sensitive data?
    violated_when: The interest is asserted with no specific law.
    satisfied_when: A specific law covers it.
    references: [{to: art-9-1, type: lifts}]
    concerns: [special-categories, public-authority]

  - id: art-9-2-h
    title: Health and social care
    category: II Principles
    citation: Art. 9(2)(h)
    article: '9'
    kind: permission
    severity: medium
    text: Sensitive data may be used for care, occupational medicine or running care services.
    subject: controller or processor
    condition: It rests on law or a contract with a health professional.
    constraint: Keep to care purposes, under professional secrecy.
    question: Is the data used only to give or manage care?
    violated_when: It serves marketing, product development or curiosity.
    satisfied_when: Care staff use it for care.
    references: [{to: art-9-1, type: lifts}, art-9-3]
    concerns: [health-data]

  - id: art-9-2-i
    title: Public health
    category: II Principles
    citation: Art. 9(2)(i)
    article: '9'
    kind: permission
    severity: low
    text: Sensitive data may be used for public health needs set out in law.
    subject: controller or processor
    condition: A law with safeguards provides for it.
    constraint: Stay within that law and keep secrecy.
    question: Which public health law covers this?
    violated_when: No law covers the measure.
    satisfied_when: A law requires it for epidemics or product safety.
    references: [{to: art-9-1, type: lifts}]
    concerns: [health-data]

  - id: art-9-2-j
    title: Research and archives
    category: II Principles
    citation: Art. 9(2)(j)
    article: '9'
    kind: permission
    severity: medium
    text: Sensitive data may be used for research, statistics or public archives where a law allows.
    subject: controller or processor
    condition: A law provides for it.
    constraint: Be proportionate and apply safeguards.
    question: Which research law applies, and is the data pseudonymised?
    violated_when: The law or the safeguards are missing.
    satisfied_when: Both are in place.
    references: [{to: art-9-1, type: lifts}, art-89-1]
    concerns: [special-categories, research]

  - id: art-9-3
    title: Secrecy in care
    category: II Principles
    citation: Art. 9(3)
    article: '9'
    kind: duty
    severity: medium
    text: Data used under the care exception is handled under a duty of secrecy.
    subject: controller or processor
    condition: The care exception is relied on.
    constraint: A person bound to secrecy is responsible.
    question: Is everyone with access bound to secrecy?
    if_yes: met
    violated_when: People under no such duty handle it.
    satisfied_when: Bound professionals oversee it.
    references: [art-9-2-h]
    concerns: [health-data]

  - id: art-10
    title: Criminal records
    category: II Principles
    citation: Art. 10
    article: '10'
    kind: prohibition
    severity: high
    text: Data on crimes and convictions must not be processed without official control or legal authority.
    subject: controller or processor
    condition: Such data is processed.
    constraint: Do not process it, or keep a full register, on private initiative.
    question: Are criminal records and allegations left out, or does a law allow their use? Which?
    if_yes: met
    violated_when: Checks, lists or disclosures lack legal authority.
    satisfied_when: An authority controls it or a law allows it.
    references: [art-6-1]
    fix: Drop the check unless a law authorises it.
    concerns: [criminal-data]

  - id: art-10-authorised
    title: Authorised use of criminal data
    category: II Principles
    citation: Art. 10
    article: '10'
    kind: permission
    severity: medium
    text: Criminal data may be used under official control or under a law with safeguards.
    subject: controller or processor
    condition: A legal basis also exists.
    constraint: Stay within the authorisation.
    question: Which law or authority covers the check?
    violated_when: Only consent or business interest is claimed.
    satisfied_when: A law covers this role or purpose.
    references: [{to: art-10, type: lifts}]
    concerns: [criminal-data]

  - id: art-11-1
    title: No need to identify
    category: II Principles
    citation: Art. 11(1)
    article: '11'
    kind: permission
    severity: low
    text: A controller need not gather identifying data just to comply with the GDPR.
    subject: controller
    condition: The purpose needs no identification.
    constraint: No extra data has to be kept.
    question: Do we need to know who these people are?
    violated_when: The controller does identify them.
    satisfied_when: The purpose works without identity.
    references: [art-11-2]
    concerns: [pseudonymisation]

  - id: art-11-2
    title: People who cannot be identified
    category: II Principles
    citation: Art. 11(2)
    article: '11'
    kind: permission
    severity: low
    text: The rights from access to portability lapse where the controller shows that it cannot identify
      the person.
    subject: controller
    condition: The person supplies nothing that identifies them.
    constraint: Tell them so where possible.
    question: Could we find their data from an ID that they give us?
    violated_when: An offered identifier is ignored.
    satisfied_when: Identification is shown to be impossible.
    references:
      - {to: art-15-1, type: lifts}
      - {to: art-16, type: lifts}
      - {to: art-17-1, type: lifts}
      - {to: art-18-1, type: lifts}
      - {to: art-19, type: lifts}
      - {to: art-20-1, type: lifts}
      - {to: art-15-1-a, type: lifts}
      - {to: art-15-1-c, type: lifts}
      - {to: art-15-1-d, type: lifts}
      - {to: art-15-1-g, type: lifts}
      - {to: art-15-1-h, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [request, pseudonymisation]

  - id: art-12-1
    title: Clear communication
    category: III Rights of the data subject
    citation: Art. 12(1)
    article: '12'
    kind: duty
    severity: high
    text: Notices and replies are short, clear and easy to find, especially for children.
    subject: controller
    constraint: Use plain words that the audience understands.
    context: Found where information is given but is unclear or hard to reach. Missing information is Article 13 or 14.
    question: Is the notice easy to find, and could a typical user follow it?
    if_yes: met
    violated_when: It is missing, scattered, vague or in a foreign language.
    satisfied_when: It is plain and readily reached.
    references: [art-13-1, art-14-1]
    fix: Rewrite the notice plainly and link it at collection.
    concerns: [request, privacy-notice]

  - id: art-12-2
    title: Making rights easy to use
    category: III Rights of the data subject
    citation: Art. 12(2)
    article: '12'
    kind: duty
    severity: high
    text: The controller makes it easy for people to use their rights.
    subject: controller
    constraint: Put no needless hurdles in the way.
    question: Is there a simple way to make a request, which someone monitors?
    if_yes: met
    violated_when: Channels fail, or fees, post or ID copies are needlessly demanded.
    satisfied_when: A simple channel works.
    references: [art-12-6]
    fix: Provide a monitored, simple request channel.
    concerns: [request]

  - id: art-12-3
    title: Answering within a month
    category: III Rights of the data subject
    citation: Art. 12(3)
    article: '12'
    kind: duty
    severity: high
    text: Requests are answered promptly, and within one month.
    subject: controller
    condition: A person makes a rights request.
    constraint: Say what was done, electronically if asked that way.
    context: A request that is ignored or answered late breaks this, and usually the right that was invoked.
    question: Are requests answered within one month?
    if_yes: met
    violated_when: The answer is late or never comes.
    satisfied_when: It came within the month or a notified extension.
    references: [art-15-1, art-17-1]
    fix: Log requests and track the deadline.
    concerns: [request]

  - id: art-12-3-extension
    title: Two more months
    category: III Rights of the data subject
    citation: Art. 12(3)
    article: '12'
    kind: permission
    severity: low
    text: Complex or numerous requests may take two more months.
    subject: controller
    condition: Complexity or volume requires it.
    constraint: Give notice and reasons in the first month.
    question: Did we explain the delay within the first month?
    violated_when: The extension was unannounced.
    satisfied_when: Reasoned notice came in time.
    references: [{to: art-12-3, type: lifts}]
    concerns: [request]

  - id: art-12-4
    title: Explaining a refusal
    category: III Rights of the data subject
    citation: Art. 12(4)
    article: '12'
    kind: duty
    severity: medium
    text: A refusal is explained within one month, with the ways to challenge it.
    subject: controller
    condition: The controller does not act on a request.
    constraint: Give reasons and mention complaint and court.
    question: Did we say why we refused and how to complain?
    if_yes: met
    violated_when: The request is ignored or refused without reasons.
    satisfied_when: A timely, reasoned refusal is sent.
    references: [art-12-3]
    concerns: [request]

  - id: art-12-5
    title: No charge
    category: III Rights of the data subject
    citation: Art. 12(5)
    article: '12'
    kind: duty
    severity: medium
    text: Information and the use of rights are free.
    subject: controller
    condition: A person asks for information or uses a right.
    constraint: Do not charge.
    question: Are requests free of charge?
    if_yes: met
    violated_when: An ordinary request is charged for.
    satisfied_when: It is free.
    concerns: [request]

  - id: art-12-5-excessive
    title: Abusive requests
    category: III Rights of the data subject
    citation: Art. 12(5)
    article: '12'
    kind: permission
    severity: low
    text: A plainly baseless or excessive request may be refused or charged at cost.
    subject: controller
    condition: The controller can prove the abuse.
    constraint: Keep any fee reasonable.
    question: What shows that the request is abusive?
    violated_when: It is merely burdensome or tied to a dispute.
    satisfied_when: Abuse or needless repetition is proved.
    references:
      - {to: art-12-5, type: lifts}
      - {to: art-15-1, type: lifts}
      - {to: art-15-3, type: lifts}
      - {to: art-16, type: lifts}
      - {to: art-17-1, type: lifts}
      - {to: art-18-1, type: lifts}
      - {to: art-20-1, type: lifts}
      - art-12-4
      - {to: art-15-1-a, type: lifts}
      - {to: art-15-1-c, type: lifts}
      - {to: art-15-1-d, type: lifts}
      - {to: art-15-1-g, type: lifts}
      - {to: art-15-1-h, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [request]

  - id: art-12-6
    title: Checking identity
    category: III Rights of the data subject
    citation: Art. 12(6)
    article: '12'
    kind: permission
    severity: low
    text: The controller may ask for more proof of identity when it has real doubts.
    subject: controller
    condition: Identity is reasonably in doubt.
    constraint: Ask only for what settles the doubt.
    question: Why do we doubt who is asking?
    violated_when: ID copies are demanded as routine.
    satisfied_when: The check is justified and proportionate.
    references: [{to: art-12-2, type: lifts}, art-5-1-c]
    concerns: [request]

  - id: art-13-1
    title: Notice at collection
    category: III Rights of the data subject
    citation: Art. 13(1)
    article: '13'
    kind: duty
    severity: high
    text: People are told who uses their data and why when it is collected from them.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Give the notice at the time of collection.
    context: This covers missing or incomplete privacy policies, forms and camera signs.
    attributes: {not_asked_in: ['12', '15', '16', '17', '18', '19', '20', '33', '34']}
    on_silence: ask
    question: Are people shown a privacy notice that covers this when we collect their data?
    if_yes: met
    violated_when: No notice or camera sign, or a late or incomplete one.
    satisfied_when: A full notice is given at collection.
    references: [art-12-1]
    fix: Show a complete notice where data is collected.

  - id: art-13-1-a
    title: Naming the controller
    category: III Rights of the data subject
    citation: Art. 13(1)(a)
    article: '13'
    parent: art-13-1
    kind: duty
    severity: medium
    text: The notice names the controller and any representative, with contact details.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: State who is responsible.
    question: Does the notice name our legal entity?
    if_yes: met
    violated_when: The name or contact is missing or wrong.
    satisfied_when: Both are given.
    concerns: [privacy-notice]

  - id: art-13-1-b
    title: Giving the DPO's contact
    category: III Rights of the data subject
    citation: Art. 13(1)(b)
    article: '13'
    parent: art-13-1
    kind: duty
    severity: low
    text: The notice says how to reach any data protection officer.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Give the contact.
    question: Is the DPO's address in the notice?
    if_yes: met
    violated_when: A DPO exists but is omitted.
    satisfied_when: It is given.
    concerns: [privacy-notice, dpo]

  - id: art-13-1-c
    title: Stating purposes and bases
    category: III Rights of the data subject
    citation: Art. 13(1)(c)
    article: '13'
    parent: art-13-1
    kind: duty
    severity: high
    text: The notice gives each purpose with its legal basis.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Match purposes to bases.
    question: Does the notice cover this purpose and its basis?
    if_yes: met
    violated_when: They are missing, vague or wrong.
    satisfied_when: Each is specific.
    concerns: [privacy-notice]
    fix: Name each purpose and its legal basis in the notice.

  - id: art-13-1-d
    title: Stating the interests
    category: III Rights of the data subject
    citation: Art. 13(1)(d)
    article: '13'
    parent: art-13-1
    kind: duty
    severity: low
    text: The notice spells out any legitimate interests relied on.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Name the interests.
    question: Does the notice say what our interest is?
    if_yes: met
    violated_when: Only the label is given.
    satisfied_when: They are described.
    references: [art-6-1-f]
    concerns: [privacy-notice, legitimate-interest]

  - id: art-13-1-e
    title: Naming recipients
    category: III Rights of the data subject
    citation: Art. 13(1)(e)
    article: '13'
    parent: art-13-1
    kind: duty
    severity: medium
    text: The notice says who receives the data.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: List recipients or specific kinds.
    question: Does the notice mention everyone we share with?
    if_yes: met
    violated_when: Sharing is hidden or vague.
    satisfied_when: Recipients are clear.
    concerns: [privacy-notice, recipient]

  - id: art-13-1-f
    title: Disclosing transfers
    category: III Rights of the data subject
    citation: Art. 13(1)(f)
    article: '13'
    parent: art-13-1
    kind: duty
    severity: medium
    text: The notice discloses transfers outside the EEA and what protects them.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Name the transfer, its safeguard and how to get a copy.
    question: Does the notice say that data goes abroad?
    if_yes: met
    violated_when: Transfers or safeguards go unmentioned.
    satisfied_when: Both are described.
    references: [art-44]
    concerns: [privacy-notice, transfer, third-country]

  - id: art-13-2
    title: Further details at collection
    category: III Rights of the data subject
    citation: Art. 13(2)
    article: '13'
    kind: duty
    severity: medium
    text: The notice also covers retention, rights, complaints and automated decisions.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Include the details needed for fairness.
    question: Does the notice explain retention and rights?
    if_yes: met
    violated_when: These details are absent.
    satisfied_when: They are all there.
    references: [art-13-1]
    fix: Add retention periods, rights and the complaint route.
    concerns: [privacy-notice]

  - id: art-13-2-a
    title: Stating retention
    category: III Rights of the data subject
    citation: Art. 13(2)(a)
    article: '13'
    parent: art-13-2
    kind: duty
    severity: medium
    text: The notice says how long data is kept, or how that is decided.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Give periods or usable criteria.
    question: Which period does the notice give?
    violated_when: None, or only as long as necessary.
    satisfied_when: Periods are concrete.
    concerns: [privacy-notice, retention]

  - id: art-13-2-b
    title: Listing rights
    category: III Rights of the data subject
    citation: Art. 13(2)(b)
    article: '13'
    parent: art-13-2
    kind: duty
    severity: medium
    text: The notice lists people's rights over their data.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Cover access, correction, erasure, restriction, objection and portability.
    question: Are all the rights listed?
    if_yes: met
    violated_when: Rights are left out.
    satisfied_when: All are listed.
    concerns: [privacy-notice]

  - id: art-13-2-c
    title: Mentioning withdrawal
    category: III Rights of the data subject
    citation: Art. 13(2)(c)
    article: '13'
    parent: art-13-2
    kind: duty
    severity: low
    text: The notice says that any consent can be withdrawn.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: State the right.
    question: Does the notice mention withdrawing consent?
    if_yes: met
    violated_when: It is omitted.
    satisfied_when: It is stated.
    references: [art-7-3]
    concerns: [privacy-notice, consent]

  - id: art-13-2-d
    title: Mentioning complaints
    category: III Rights of the data subject
    citation: Art. 13(2)(d)
    article: '13'
    parent: art-13-2
    kind: duty
    severity: low
    text: The notice says that people can complain to a regulator.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: State the right.
    question: Does the notice mention the regulator?
    if_yes: met
    violated_when: It is omitted.
    satisfied_when: It is stated.
    concerns: [privacy-notice]

  - id: art-13-2-e
    title: Saying what is compulsory
    category: III Rights of the data subject
    citation: Art. 13(2)(e)
    article: '13'
    parent: art-13-2
    kind: duty
    severity: low
    text: People are told whether they must give the data and what follows if they do not.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Mark required data and the consequences.
    question: Does the form show which fields are required?
    if_yes: met
    violated_when: Optional data seems compulsory.
    satisfied_when: It is made clear.
    concerns: [privacy-notice]

  - id: art-13-2-f
    title: Explaining automated decisions
    category: III Rights of the data subject
    citation: Art. 13(2)(f)
    article: '13'
    parent: art-13-2
    kind: duty
    severity: medium
    text: The notice explains any automated decisions, their logic and effects.
    subject: controller
    condition: Data is collected from the person, including by observation.
    constraint: Explain them meaningfully.
    question: Are people told how the algorithm decides?
    if_yes: met
    violated_when: It is hidden or unexplained.
    satisfied_when: Main factors and effects are given.
    references: [art-22-1]
    concerns: [privacy-notice, automated-decision]

  - id: art-13-3
    title: Notice of a new purpose
    category: III Rights of the data subject
    citation: Art. 13(3)
    article: '13'
    kind: duty
    severity: medium
    text: People are told before their data is put to a new purpose.
    subject: controller
    condition: Directly collected data is reused.
    constraint: Inform them first.
    question: Will existing users be told before this starts?
    if_yes: met
    violated_when: Reuse starts unannounced.
    satisfied_when: Notice comes first.
    references: [art-6-4]
    concerns: [further-processing]

  - id: art-13-4
    title: Already informed
    category: III Rights of the data subject
    citation: Art. 13(4)
    article: '13'
    kind: permission
    severity: low
    text: People need not be told what they already know.
    subject: controller
    condition: The person has the information.
    constraint: Be able to show it.
    question: When were they given this information?
    violated_when: Knowledge is assumed.
    satisfied_when: An earlier notice covered it.
    references:
      - {to: art-13-1, type: lifts}
      - {to: art-13-2, type: lifts}
      - {to: art-13-3, type: lifts}
      - {to: art-13-1-a, type: lifts}
      - {to: art-13-1-b, type: lifts}
      - {to: art-13-1-c, type: lifts}
      - {to: art-13-1-d, type: lifts}
      - {to: art-13-1-e, type: lifts}
      - {to: art-13-1-f, type: lifts}
      - {to: art-13-2-a, type: lifts}
      - {to: art-13-2-b, type: lifts}
      - {to: art-13-2-c, type: lifts}
      - {to: art-13-2-d, type: lifts}
      - {to: art-13-2-e, type: lifts}
      - {to: art-13-2-f, type: lifts}
    concerns: [privacy-notice]

  - id: art-14-1
    title: Notice for data from elsewhere
    category: III Rights of the data subject
    citation: Art. 14(1)
    article: '14'
    kind: duty
    severity: high
    text: People are told who uses their data and why when it comes from another source.
    subject: controller
    condition: The data does not come from the person.
    constraint: Actively give identity, purposes, bases, data types, recipients and transfers.
    question: Are people told when we get their data from others?
    if_yes: met
    violated_when: Bought, scraped or received data is used without telling them.
    satisfied_when: Each person gets a notice.
    references: [art-12-1, art-14-3]
    fix: Send a notice within a month of getting the data.
    concerns: [indirect-collection]

  - id: art-14-1-c
    title: Purposes for indirect data
    category: III Rights of the data subject
    citation: Art. 14(1)(c)
    article: '14'
    parent: art-14-1
    kind: duty
    severity: medium
    text: The notice gives the purposes and bases for data from other sources.
    subject: controller
    condition: The data does not come from the person.
    constraint: Match purposes to bases.
    question: Does the notice say why we obtained the data?
    if_yes: met
    violated_when: They are missing or vague.
    satisfied_when: Each is specific.
    concerns: [indirect-collection]

  - id: art-14-1-d
    title: Kinds of data obtained
    category: III Rights of the data subject
    citation: Art. 14(1)(d)
    article: '14'
    parent: art-14-1
    kind: duty
    severity: low
    text: The notice says which kinds of data were obtained.
    subject: controller
    condition: The data does not come from the person.
    constraint: List the kinds.
    question: Do people learn what we obtained?
    if_yes: met
    violated_when: The list is missing or incomplete.
    satisfied_when: It is complete.
    concerns: [indirect-collection]

  - id: art-14-1-e
    title: Recipients of indirect data
    category: III Rights of the data subject
    citation: Art. 14(1)(e)
    article: '14'
    parent: art-14-1
    kind: duty
    severity: low
    text: The notice says who receives data obtained from other sources.
    subject: controller
    condition: The data does not come from the person.
    constraint: List recipients or kinds.
    question: Do people learn who we pass it to?
    if_yes: met
    violated_when: Sharing is hidden.
    satisfied_when: Recipients are clear.
    concerns: [indirect-collection, recipient]

  - id: art-14-2
    title: Further details for indirect data
    category: III Rights of the data subject
    citation: Art. 14(2)
    article: '14'
    kind: duty
    severity: medium
    text: That notice also covers retention, interests, rights, complaints, source and automated decisions.
    subject: controller
    condition: The data does not come from the person.
    constraint: Include the details needed for fairness.
    question: Does that notice explain retention and rights?
    if_yes: met
    violated_when: These details are absent.
    satisfied_when: They are all there.
    references: [art-14-1]
    concerns: [indirect-collection]

  - id: art-14-2-f
    title: Naming the source
    category: III Rights of the data subject
    citation: Art. 14(2)(f)
    article: '14'
    parent: art-14-2
    kind: duty
    severity: medium
    text: People are told where their data came from.
    subject: controller
    condition: The data does not come from the person.
    constraint: Name the source and say if it was public.
    question: Do we tell people where we got their data?
    if_yes: met
    violated_when: The source is withheld.
    satisfied_when: It is named.
    concerns: [indirect-collection]

  - id: art-14-3
    title: Timing of the indirect notice
    category: III Rights of the data subject
    citation: Art. 14(3)
    article: '14'
    kind: duty
    severity: medium
    text: The notice comes within one month, or at first contact or first disclosure if sooner.
    subject: controller
    condition: The data does not come from the person.
    constraint: Meet the earliest of those times.
    question: Are people told within a month?
    if_yes: met
    violated_when: It comes late or only on request.
    satisfied_when: It comes in time.
    references: [art-14-1]
    concerns: [indirect-collection]

  - id: art-14-4
    title: New purpose for indirect data
    category: III Rights of the data subject
    citation: Art. 14(4)
    article: '14'
    kind: duty
    severity: low
    text: People are told before data from other sources gets a new purpose.
    subject: controller
    condition: Such data is reused.
    constraint: Inform them first.
    question: Will they hear of the new use beforehand?
    if_yes: met
    violated_when: Reuse starts unannounced.
    satisfied_when: Notice comes first.
    references: [art-6-4]
    concerns: [indirect-collection, further-processing]

  - id: art-14-5-a
    title: Already known
    category: III Rights of the data subject
    citation: Art. 14(5)(a)
    article: '14'
    kind: permission
    severity: low
    text: No notice is due to someone who already has the information.
    subject: controller
    condition: The person has it.
    constraint: Be able to show it.
    question: Did the source tell them about our use?
    violated_when: Knowledge is assumed.
    satisfied_when: An earlier notice covered this use.
    references:
      - {to: art-14-1, type: lifts}
      - {to: art-14-2, type: lifts}
      - {to: art-14-3, type: lifts}
      - {to: art-14-4, type: lifts}
      - {to: art-14-1-c, type: lifts}
      - {to: art-14-1-d, type: lifts}
      - {to: art-14-1-e, type: lifts}
      - {to: art-14-2-f, type: lifts}
    concerns: [indirect-collection]

  - id: art-14-5-b
    title: Impossible or disproportionate
    category: III Rights of the data subject
    citation: Art. 14(5)(b)
    article: '14'
    kind: permission
    severity: medium
    text: Individual notice may be skipped if impossible, out of all proportion or fatal to the purpose.
    subject: controller
    condition: The obstacle is shown.
    constraint: Protect people otherwise, including by a public notice.
    question: Do we have contact details, and why can we not use them?
    violated_when: Only cost is cited and addresses are at hand.
    satisfied_when: The obstacle is real and a notice is published.
    references:
      - {to: art-14-1, type: lifts}
      - {to: art-14-2, type: lifts}
      - {to: art-14-3, type: lifts}
      - {to: art-14-4, type: lifts}
      - {to: art-14-1-c, type: lifts}
      - {to: art-14-1-d, type: lifts}
      - {to: art-14-1-e, type: lifts}
      - {to: art-14-2-f, type: lifts}
    concerns: [indirect-collection, research]

  - id: art-14-5-c
    title: Obtained under a law
    category: III Rights of the data subject
    citation: Art. 14(5)(c)
    article: '14'
    kind: permission
    severity: low
    text: No notice is due where a law with safeguards expressly provides for getting or disclosing the
      data.
    subject: controller
    condition: Such a law binds the controller.
    constraint: Stay within it.
    question: Which law provides for obtaining the data?
    violated_when: The law is only general.
    satisfied_when: It expressly covers this.
    references:
      - {to: art-14-1, type: lifts}
      - {to: art-14-2, type: lifts}
      - {to: art-14-3, type: lifts}
      - {to: art-14-4, type: lifts}
      - {to: art-14-1-c, type: lifts}
      - {to: art-14-1-d, type: lifts}
      - {to: art-14-1-e, type: lifts}
      - {to: art-14-2-f, type: lifts}
    concerns: [indirect-collection, legal-obligation]

  - id: art-14-5-d
    title: Professional secrecy
    category: III Rights of the data subject
    citation: Art. 14(5)(d)
    article: '14'
    kind: permission
    severity: low
    text: No notice is due where professional secrecy regulated by law requires silence.
    subject: controller
    condition: A secrecy duty regulated by law applies.
    constraint: Withhold only what it covers.
    question: Would telling them break professional secrecy?
    violated_when: Only commercial confidentiality is cited.
    satisfied_when: A legal secrecy duty applies.
    references:
      - {to: art-14-1, type: lifts}
      - {to: art-14-2, type: lifts}
      - {to: art-14-3, type: lifts}
      - {to: art-14-4, type: lifts}
      - {to: art-14-1-c, type: lifts}
      - {to: art-14-1-d, type: lifts}
      - {to: art-14-1-e, type: lifts}
      - {to: art-14-2-f, type: lifts}
    concerns: [indirect-collection]

  - id: art-15-1
    title: Right of access
    category: III Rights of the data subject
    citation: Art. 15(1)
    article: '15'
    kind: duty
    severity: high
    text: On request, people learn whether their data is held, what it is and how it is used.
    subject: controller
    condition: A person asks for access.
    constraint: Give the data and the details of its use.
    context: Found where access is refused, ignored or incomplete. An answer that is complete but late is Article
      12(3).
    question: Can we find and hand over everything on one person?
    if_yes: met
    violated_when: The request is ignored, refused or answered in part.
    satisfied_when: A full, specific answer is given.
    references: [art-12-3]
    fix: Build a search and export that covers every system.
    concerns: [access-request]

  - id: art-15-1-a
    title: Access to purposes
    category: III Rights of the data subject
    citation: Art. 15(1)(a)
    article: '15'
    parent: art-15-1
    kind: duty
    severity: low
    text: The answer says why the data is used.
    subject: controller
    condition: A person asks for access.
    constraint: State the actual purposes.
    question: Does the answer give this person's purposes?
    if_yes: met
    violated_when: It is generic or silent.
    satisfied_when: It is specific.
    concerns: [access-request]

  - id: art-15-1-c
    title: Access to recipients
    category: III Rights of the data subject
    citation: Art. 15(1)(c)
    article: '15'
    parent: art-15-1
    kind: duty
    severity: medium
    text: The answer says who has received or will receive the data.
    subject: controller
    condition: A person asks for access.
    constraint: Name actual recipients where possible.
    question: Can we name who got this person's data?
    if_yes: met
    violated_when: Known recipients are withheld.
    satisfied_when: They are named.
    concerns: [access-request, recipient]

  - id: art-15-1-d
    title: Access to retention
    category: III Rights of the data subject
    citation: Art. 15(1)(d)
    article: '15'
    parent: art-15-1
    kind: duty
    severity: low
    text: The answer says how long the data will be kept.
    subject: controller
    condition: A person asks for access.
    constraint: Give a period or criteria.
    question: Does the answer give a period?
    if_yes: met
    violated_when: It is missing or vague.
    satisfied_when: It is concrete.
    concerns: [access-request, retention]

  - id: art-15-1-g
    title: Access to the source
    category: III Rights of the data subject
    citation: Art. 15(1)(g)
    article: '15'
    parent: art-15-1
    kind: duty
    severity: medium
    text: The answer gives what is known of the data's source.
    subject: controller
    condition: A person asks for access.
    constraint: Disclose the origin.
    question: Can we say where each record came from?
    if_yes: met
    violated_when: The source is withheld.
    satisfied_when: It is given.
    concerns: [access-request, indirect-collection]

  - id: art-15-1-h
    title: Access to decision logic
    category: III Rights of the data subject
    citation: Art. 15(1)(h)
    article: '15'
    parent: art-15-1
    kind: duty
    severity: medium
    text: The answer explains any automated decision and its effects.
    subject: controller
    condition: A person asks for access.
    constraint: Explain how the result came about.
    question: Can we explain one person's score?
    if_yes: met
    violated_when: An explanation is refused or meaningless.
    satisfied_when: The factors are explained.
    references: [art-22-1]
    concerns: [access-request, automated-decision]

  - id: art-15-2
    title: Access to transfer safeguards
    category: III Rights of the data subject
    citation: Art. 15(2)
    article: '15'
    kind: duty
    severity: low
    text: People who ask are told what protects their data abroad.
    subject: controller
    condition:
      all:
        - Access is requested.
        - The data is transferred.
    constraint: Describe the safeguards.
    question: Does the answer cover transfers?
    if_yes: met
    violated_when: They are omitted.
    satisfied_when: They are described.
    references: [art-46-1]
    concerns: [access-request, transfer]

  - id: art-15-3
    title: A copy of the data
    category: III Rights of the data subject
    citation: Art. 15(3)
    article: '15'
    kind: duty
    severity: high
    text: People who ask get a faithful copy of their data, the first one free.
    subject: controller
    condition: A person asks for access.
    constraint: Supply it, in a common electronic form if asked electronically.
    question: Does the copy include recordings, notes and emails?
    if_yes: met
    violated_when: It is refused, partial or charged for.
    satisfied_when: A full, readable copy is sent.
    references: [art-15-1]
    fix: Send a complete copy, redacting other people's data.
    concerns: [access-request]

  - id: art-15-4
    title: Other people's rights
    category: III Rights of the data subject
    citation: Art. 15(4)
    article: '15'
    kind: permission
    severity: low
    text: A copy may be cut back as needed to protect other people's rights.
    subject: controller
    condition: Disclosure would harm others.
    constraint: Redact instead of refusing.
    question: Whose rights would be harmed, and would redaction do?
    violated_when: Everything is withheld.
    satisfied_when: Only harmful parts are removed.
    references: [{to: art-15-3, type: lifts}, {to: art-15-1, type: lifts}]
    concerns: [access-request]

  - id: art-16
    title: Right to correction
    category: III Rights of the data subject
    citation: Art. 16
    article: '16'
    kind: duty
    severity: medium
    text: Wrong or incomplete data is corrected promptly on request.
    subject: controller
    condition: A person asks for a correction.
    constraint: Correct or complete it.
    question: Can someone get an error fixed promptly?
    if_yes: met
    violated_when: The error stays or is fixed late.
    satisfied_when: It is fixed promptly everywhere.
    references: [art-5-1-d, art-19]
    fix: Let people correct their data in every system.
    concerns: [rectification-request, accuracy]

  - id: art-17-1
    title: Right to erasure
    category: III Rights of the data subject
    citation: Art. 17(1)
    article: '17'
    kind: duty
    severity: high
    text: Data is deleted promptly when a ground for erasure applies.
    subject: controller
    condition:
      any:
        - The data is no longer needed.
        - Consent is withdrawn.
        - An objection succeeds.
        - The processing is unlawful.
        - A law requires deletion.
        - It was collected from a child online.
    constraint: Erase it without undue delay.
    context: Found where someone asked for erasure and the data was wrongly kept.
    question: Can we delete one person from every system?
    if_yes: met
    violated_when: A request is ignored or wrongly refused, or the account is only deactivated.
    satisfied_when: The data is erased and this is confirmed.
    references: [art-12-3, art-19]
    fix: Build deletion that reaches all systems and vendors.
    concerns: [erasure-request, retention]

  - id: art-17-1-a
    title: Erasing unneeded data
    category: III Rights of the data subject
    citation: Art. 17(1)(a)
    article: '17'
    parent: art-17-1
    kind: duty
    severity: medium
    text: Data is erased once its purpose has ended.
    subject: controller
    condition: The data is no longer needed.
    constraint: Erase it.
    question: What is deleted when an account or job ends?
    violated_when: Old accounts or mailboxes remain.
    satisfied_when: They are deleted.
    references: [art-5-1-e]
    concerns: [erasure-request, retention]

  - id: art-17-1-b
    title: Erasing after withdrawal
    category: III Rights of the data subject
    citation: Art. 17(1)(b)
    article: '17'
    parent: art-17-1
    kind: duty
    severity: medium
    text: Data is erased when consent is withdrawn.
    subject: controller
    condition:
      all:
        - Consent is withdrawn.
        - No other basis applies.
    constraint: Erase it.
    question: Does withdrawal trigger deletion?
    if_yes: met
    violated_when: The data stays.
    satisfied_when: It is deleted.
    references: [art-7-3]
    concerns: [erasure-request, consent]

  - id: art-17-1-c
    title: Erasing after an objection
    category: III Rights of the data subject
    citation: Art. 17(1)(c)
    article: '17'
    parent: art-17-1
    kind: duty
    severity: medium
    text: Data is erased after a successful objection.
    subject: controller
    condition: An objection prevails or concerns marketing.
    constraint: Erase or delist it.
    question: What is deleted after an objection?
    violated_when: It stays without overriding grounds.
    satisfied_when: It is removed.
    references: [art-21-1]
    concerns: [erasure-request, objection]

  - id: art-17-1-d
    title: Erasing unlawful data
    category: III Rights of the data subject
    citation: Art. 17(1)(d)
    article: '17'
    parent: art-17-1
    kind: duty
    severity: medium
    text: Unlawfully processed data is erased.
    subject: controller
    condition: The processing was unlawful.
    constraint: Erase it.
    question: Has the wrongly obtained data been deleted?
    if_yes: met
    violated_when: It is kept.
    satisfied_when: It is deleted.
    references: [art-6-1]
    concerns: [erasure-request]

  - id: art-17-2
    title: Erasing published data
    category: III Rights of the data subject
    citation: Art. 17(2)
    article: '17'
    kind: duty
    severity: medium
    text: A controller that published data tries to tell others using it of an erasure request.
    subject: controller
    condition:
      all:
        - The data was made public.
        - It must be erased.
    constraint: Take reasonable steps about links and copies.
    question: Do we tell search engines and republishers?
    if_yes: met
    violated_when: No step is taken.
    satisfied_when: They are told.
    references: [art-17-1]
    concerns: [erasure-request, publication]

  - id: art-17-3-a
    title: Free expression
    category: III Rights of the data subject
    citation: Art. 17(3)(a)
    article: '17'
    kind: permission
    severity: medium
    text: Erasure may be refused where freedom of expression and information needs the data.
    subject: controller
    condition: The public has a real interest.
    constraint: Balance it against privacy.
    question: Is this still of public interest?
    violated_when: It is stale, false or purely private.
    satisfied_when: The public interest prevails.
    references:
      - {to: art-17-1, type: lifts}
      - {to: art-17-2, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [erasure-request, journalism]

  - id: art-17-3-b
    title: Legal duty to keep
    category: III Rights of the data subject
    citation: Art. 17(3)(b)
    article: '17'
    kind: permission
    severity: medium
    text: Erasure may be refused where a legal duty or public task needs the data.
    subject: controller
    condition: A law requires keeping it.
    constraint: Keep only what it covers.
    question: Which law makes us keep which records?
    violated_when: More is kept than required.
    satisfied_when: Only required records stay.
    references:
      - {to: art-17-1, type: lifts}
      - {to: art-17-2, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [erasure-request, legal-obligation]

  - id: art-17-3-c
    title: Keeping for public health
    category: III Rights of the data subject
    citation: Art. 17(3)(c)
    article: '17'
    kind: permission
    severity: low
    text: Erasure may be refused where public health needs the data.
    subject: controller
    condition: A care or public health exception applies.
    constraint: Keep only what is needed.
    question: Which health need requires the record?
    violated_when: None is shown.
    satisfied_when: The need is shown.
    references:
      - {to: art-17-1, type: lifts}
      - {to: art-17-2, type: lifts}
      - art-9-2-i
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [erasure-request, health-data]

  - id: art-17-3-d
    title: Keeping for research
    category: III Rights of the data subject
    citation: Art. 17(3)(d)
    article: '17'
    kind: permission
    severity: low
    text: Erasure may be refused where it would wreck research, statistics or public archives.
    subject: controller
    condition: Deletion would seriously impair the work.
    constraint: Apply safeguards.
    question: Would deleting this record spoil the study?
    violated_when: It would merely be inconvenient.
    satisfied_when: Serious harm is shown.
    references:
      - {to: art-17-1, type: lifts}
      - {to: art-17-2, type: lifts}
      - art-89-1
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [erasure-request, research]

  - id: art-17-3-e
    title: Keeping for legal claims
    category: III Rights of the data subject
    citation: Art. 17(3)(e)
    article: '17'
    kind: permission
    severity: low
    text: Erasure may be refused where a legal claim needs the data.
    subject: controller
    condition: A claim is pending or likely.
    constraint: Keep only the evidence.
    question: Which dispute needs this data?
    violated_when: The claim is hypothetical.
    satisfied_when: A concrete claim needs it.
    references:
      - {to: art-17-1, type: lifts}
      - {to: art-17-2, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [erasure-request, legal-claim]

  - id: art-18-1
    title: Right to restriction
    category: III Rights of the data subject
    citation: Art. 18(1)
    article: '18'
    kind: duty
    severity: medium
    text: On request, use of data is frozen while a dispute about it lasts.
    subject: controller
    condition:
      any:
        - Accuracy is contested.
        - Use is unlawful but the person opposes erasure.
        - The person needs it for a claim.
        - An objection is pending.
    constraint: Keep the data but stop using it.
    question: Can we freeze a record without deleting it?
    if_yes: met
    violated_when: The request is ignored or the data destroyed.
    satisfied_when: It is preserved and blocked.
    references: [art-12-3, art-19]
    fix: Add a flag that blocks use and deletion.
    concerns: [restriction]

  - id: art-18-2
    title: Leaving frozen data alone
    category: III Rights of the data subject
    citation: Art. 18(2)
    article: '18'
    kind: prohibition
    severity: medium
    text: Restricted data must only be stored.
    subject: controller
    condition: Processing is restricted.
    constraint: Do not use or share it.
    question: What still reads a frozen record?
    violated_when: Use continues.
    satisfied_when: It is only stored.
    references: [art-18-1]
    concerns: [restriction]

  - id: art-18-2-allowed
    title: Allowed uses of frozen data
    category: III Rights of the data subject
    citation: Art. 18(2)
    article: '18'
    kind: permission
    severity: low
    text: Restricted data may be used with consent, for claims, to protect others or for a major public
      interest.
    subject: controller
    condition: One of those grounds applies.
    constraint: Keep to that ground.
    question: Why must the frozen data be used?
    violated_when: The use is ordinary business.
    satisfied_when: A listed ground needs it.
    references: [{to: art-18-2, type: lifts}]
    concerns: [restriction]

  - id: art-18-3
    title: Warning before unfreezing
    category: III Rights of the data subject
    citation: Art. 18(3)
    article: '18'
    kind: duty
    severity: low
    text: The person is told before a restriction ends.
    subject: controller
    condition: A restriction is to be lifted.
    constraint: Tell them first.
    question: Do we warn them before use resumes?
    if_yes: met
    violated_when: Use resumes unannounced.
    satisfied_when: They are told first.
    references: [art-18-1]
    concerns: [restriction]

  - id: art-19
    title: Passing on changes
    category: III Rights of the data subject
    citation: Art. 19
    article: '19'
    kind: duty
    severity: medium
    text: Recipients are told of corrections, erasures and restrictions.
    subject: controller
    condition: Disclosed data is corrected, erased or restricted.
    constraint: Tell each recipient, and name them if the person asks.
    question: How do changes reach those we shared with?
    violated_when: Recipients are not told.
    satisfied_when: Changes are forwarded.
    references: [art-16, art-17-1, art-18-1]
    concerns: [rectification-request, erasure-request, restriction]

  - id: art-19-effort
    title: Recipients out of reach
    category: III Rights of the data subject
    citation: Art. 19
    article: '19'
    kind: permission
    severity: low
    text: Recipients need not be told where that is impossible or out of proportion.
    subject: controller
    condition: The obstacle is shown.
    constraint: Record why.
    question: Why can the recipients not be reached?
    violated_when: They are known and reachable.
    satisfied_when: They cannot reasonably be traced.
    references: [{to: art-19, type: lifts}]
    concerns: [erasure-request, rectification-request]

  - id: art-20-1
    title: Right to portability
    category: III Rights of the data subject
    citation: Art. 20(1)
    article: '20'
    kind: duty
    severity: medium
    text: People can take the data they provided in a common machine-readable format.
    subject: controller
    condition:
      all:
        - The basis is consent or contract.
        - The processing is automated.
    constraint: Export it and do not hinder its reuse.
    question: Can users download their data as CSV or JSON?
    if_yes: met
    violated_when: Export is refused or unusable.
    satisfied_when: A structured export is given.
    references: [art-12-3]
    fix: Offer a structured export.
    concerns: [portability-request]

  - id: art-20-2
    title: Direct transfer
    category: III Rights of the data subject
    citation: Art. 20(2)
    article: '20'
    kind: duty
    severity: low
    text: On request, portable data is sent straight to another provider where feasible.
    subject: controller
    condition:
      all:
        - Portability applies.
        - It is technically feasible.
    constraint: Send it directly.
    question: Can we send data to a competitor on request?
    if_yes: met
    violated_when: A feasible transfer is refused.
    satisfied_when: It is sent.
    references: [art-20-1]
    concerns: [portability-request]

  - id: art-20-3
    title: No portability for public tasks
    category: III Rights of the data subject
    citation: Art. 20(3)
    article: '20'
    kind: permission
    severity: low
    text: Portability does not cover processing for a public task.
    subject: controller
    condition: The basis is a public task.
    constraint: Other rights remain.
    question: Is the data held for a public task?
    violated_when: The basis is really consent or contract.
    satisfied_when: It serves a public task.
    references: [{to: art-20-1, type: lifts}, {to: art-20-2, type: lifts}]
    concerns: [portability-request, public-authority]

  - id: art-20-4
    title: Portability and others
    category: III Rights of the data subject
    citation: Art. 20(4)
    article: '20'
    kind: permission
    severity: low
    text: An export may be limited to protect other people's rights.
    subject: controller
    condition: Others would be harmed.
    constraint: Limit only as needed.
    question: Would the export harm anyone else?
    violated_when: It is refused wholesale.
    satisfied_when: Only harmful parts are left out.
    references: [{to: art-20-1, type: lifts}, {to: art-20-2, type: lifts}]
    concerns: [portability-request]

  - id: art-21-1
    title: Right to object
    category: III Rights of the data subject
    citation: Art. 21(1)
    article: '21'
    kind: duty
    severity: high
    text: Processing stops when a person objects for reasons of their own situation.
    subject: controller
    condition:
      all:
        - The basis is legitimate interests or a public task.
        - The person objects.
    constraint: Assess the objection and stop.
    question: Can people object, and is each objection weighed?
    if_yes: met
    violated_when: It is ignored or dismissed without weighing.
    satisfied_when: Processing stops or overriding grounds are shown.
    references: [art-6-1-e, art-6-1-f]
    fix: Provide a way to object and assess each case.
    concerns: [objection]

  - id: art-21-1-compelling
    title: Overriding grounds
    category: III Rights of the data subject
    citation: Art. 21(1)
    article: '21'
    kind: permission
    severity: low
    text: Processing may go on despite an objection for compelling reasons or legal claims.
    subject: controller
    condition: The purpose is not marketing.
    constraint: Prove that the reasons outweigh the person's.
    question: What outweighs this person's reasons?
    violated_when: Only general business interest is cited.
    satisfied_when: An individual weighing shows it.
    references: [{to: art-21-1, type: lifts}]
    concerns: [objection, legal-claim]

  - id: art-21-2
    title: Objecting to marketing
    category: III Rights of the data subject
    citation: Art. 21(2)
    article: '21'
    kind: duty
    severity: high
    text: People can opt out of direct marketing and its profiling at any time.
    subject: controller
    condition: Data is used for direct marketing.
    constraint: Offer and accept an unconditional opt-out.
    question: Does every message offer a working opt-out?
    if_yes: met
    violated_when: There is none or it fails.
    satisfied_when: It is easy and works.
    references: [art-21-3]
    fix: Put an unsubscribe link in each message.
    concerns: [direct-marketing]

  - id: art-21-3
    title: No marketing after an objection
    category: III Rights of the data subject
    citation: Art. 21(3)
    article: '21'
    kind: prohibition
    severity: high
    text: Marketing must stop once the person has objected.
    subject: controller
    condition: The person has opted out.
    constraint: Do not market to them again.
    context: Found where the person had objected or unsubscribed. Marketing that never had a basis is Article 6.
    question: Do opt-outs reach every list and agency?
    if_yes: met
    violated_when: Messages or calls continue.
    satisfied_when: They stop promptly.
    references: [art-21-2]
    fix: Check one suppression list before every campaign.
    concerns: [objection, direct-marketing]

  - id: art-21-4
    title: Pointing out the right to object
    category: III Rights of the data subject
    citation: Art. 21(4)
    article: '21'
    kind: duty
    severity: medium
    text: The right to object is pointed out separately by the first contact.
    subject: controller
    condition: A right to object exists.
    constraint: Present it clearly and apart.
    question: Does our first message mention the right to object?
    if_yes: met
    violated_when: It is omitted or buried.
    satisfied_when: It stands out.
    references: [art-21-1, art-21-2]
    concerns: [direct-marketing, legitimate-interest]

  - id: art-21-5
    title: Automated objections
    category: III Rights of the data subject
    citation: Art. 21(5)
    article: '21'
    kind: duty
    severity: low
    text: Users of online services can object by automated signals.
    subject: controller
    condition: The service is online.
    constraint: Respect technical opt-out signals.
    question: Do we honour browser opt-out signals?
    if_yes: met
    violated_when: They are ignored.
    satisfied_when: They are honoured.
    references: [art-21-1]
    concerns: [objection, online-service]

  - id: art-21-6
    title: Objecting to research
    category: III Rights of the data subject
    citation: Art. 21(6)
    article: '21'
    kind: duty
    severity: low
    text: People can object to research or statistics unless a public task needs the data.
    subject: controller
    condition: The person objects on personal grounds.
    constraint: Remove them from the work.
    question: Can someone opt out of the study?
    if_yes: met
    violated_when: It is refused with no public task.
    satisfied_when: It is honoured or the task is shown.
    references: [art-89-1]
    concerns: [objection, research]

  - id: art-22-1
    title: Solely automated decisions
    category: III Rights of the data subject
    citation: Art. 22(1)
    article: '22'
    kind: prohibition
    severity: high
    text: Decisions with legal or similarly serious effects must not be left to a machine alone.
    subject: controller
    condition:
      all:
        - No person meaningfully takes part.
        - The effect is legal or similarly serious.
    constraint: Do not decide this way without an exception.
    question: Does a person really review the result before it takes effect?
    if_yes: met
    violated_when: Software rejects, dismisses or decisively scores people, or review is a rubber stamp.
    satisfied_when: A person really decides or an exception holds.
    references: [art-22-3, art-13-2-f]
    fix: Add real human review before the decision.
    concerns: [automated-decision]

  - id: art-22-1-minor
    title: Decisions of little effect
    category: III Rights of the data subject
    citation: Art. 22(1)
    article: '22'
    kind: permission
    severity: low
    text: Automation is not restricted where it has no legal or similarly serious effect, or where a person really
      decides.
    subject: controller
    condition: The effect is trivial, or the machine only advises.
    question: What does the result change for the person?
    violated_when: Money, work, housing or a service is at stake, and nobody really reviews it.
    satisfied_when: Little is at stake, or a person weighs the case and decides.
    references:
      - {to: art-22-1, type: lifts}
      - {to: art-22-3, type: lifts}
      - {to: art-22-4, type: lifts}
    concerns: [automated-decision]

  - id: art-22-2-a
    title: Automation needed for a contract
    category: III Rights of the data subject
    citation: Art. 22(2)(a)
    article: '22'
    kind: permission
    severity: medium
    text: An automated decision is allowed if a contract with the person needs it.
    subject: controller
    condition: It concerns making or performing the contract.
    constraint: Show necessity and give safeguards.
    question: Why could a person not decide?
    violated_when: It is merely cheaper.
    satisfied_when: No workable alternative exists.
    references: [{to: art-22-1, type: lifts}, art-22-3]
    concerns: [automated-decision, contract]

  - id: art-22-2-b
    title: Automation authorised by law
    category: III Rights of the data subject
    citation: Art. 22(2)(b)
    article: '22'
    kind: permission
    severity: low
    text: An automated decision is allowed if a law with safeguards authorises it.
    subject: controller
    condition: Such a law applies.
    constraint: Stay within it.
    question: Which law authorises automation?
    violated_when: None specifically does.
    satisfied_when: A specific law does.
    references: [{to: art-22-1, type: lifts}]
    concerns: [automated-decision, legal-obligation]

  - id: art-22-2-c
    title: Automation with explicit consent
    category: III Rights of the data subject
    citation: Art. 22(2)(c)
    article: '22'
    kind: permission
    severity: medium
    text: An automated decision is allowed with the person's express consent.
    subject: controller
    condition: Consent is relied on.
    constraint: Get it expressly and give safeguards.
    question: Do people expressly agree to an automated decision?
    violated_when: It is implied or forced.
    satisfied_when: It is express and free.
    references: [{to: art-22-1, type: lifts}, art-22-3]
    concerns: [automated-decision, consent]

  - id: art-22-3
    title: Human review
    category: III Rights of the data subject
    citation: Art. 22(3)
    article: '22'
    kind: duty
    severity: high
    text: People can get a human to review an automated decision, be heard and contest it.
    subject: controller
    condition: It rests on contract or consent.
    constraint: Provide a real appeal.
    question: Can people appeal to a person?
    if_yes: met
    violated_when: No real review exists.
    satisfied_when: A reviewer can overturn it.
    references: [art-22-1]
    fix: Offer an appeal with every decision.
    concerns: [automated-decision]

  - id: art-22-4
    title: Automation on sensitive data
    category: III Rights of the data subject
    citation: Art. 22(4)
    article: '22'
    kind: prohibition
    severity: high
    text: Automated decisions must not use sensitive data without explicit consent or a public interest
      law, plus safeguards.
    subject: controller
    condition: A solely automated decision uses sensitive data.
    constraint: Leave it out unless those terms are met.
    question: Is sensitive data kept out of the decision, or used with explicit consent and safeguards?
    if_yes: met
    violated_when: It does, on another ground.
    satisfied_when: It does not, or those terms are met.
    references: [art-9-2-a, art-9-2-g]
    concerns: [automated-decision, special-categories]
    fix: Keep sensitive data out of the decision, or get explicit consent.

  - id: art-23-1
    title: Rights restricted by law
    category: III Rights of the data subject
    citation: Art. 23(1)
    article: '23'
    kind: permission
    severity: low
    text: A law may limit people's rights for listed aims such as security, taxation or justice.
    subject: controller or processor
    condition: A specific, proportionate law restricts the right.
    constraint: Stay within it.
    question: Which law lets us withhold this?
    violated_when: No law is cited or it is applied wholesale.
    satisfied_when: The law covers this case.
    references:
      - {to: art-13-1, type: lifts}
      - {to: art-14-1, type: lifts}
      - {to: art-15-1, type: lifts}
      - {to: art-17-1, type: lifts}
      - {to: art-21-1, type: lifts}
      - {to: art-34-1, type: lifts}
      - {to: art-13-1-a, type: lifts}
      - {to: art-13-1-b, type: lifts}
      - {to: art-13-1-c, type: lifts}
      - {to: art-13-1-d, type: lifts}
      - {to: art-13-1-e, type: lifts}
      - {to: art-13-1-f, type: lifts}
      - {to: art-14-1-c, type: lifts}
      - {to: art-14-1-d, type: lifts}
      - {to: art-14-1-e, type: lifts}
      - {to: art-15-1-a, type: lifts}
      - {to: art-15-1-c, type: lifts}
      - {to: art-15-1-d, type: lifts}
      - {to: art-15-1-g, type: lifts}
      - {to: art-15-1-h, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [legal-obligation, law-enforcement]

  - id: art-24-1
    title: Organising for compliance
    category: IV Controller and processor
    citation: Art. 24(1)
    article: '24'
    kind: duty
    severity: medium
    text: The controller runs and reviews measures that ensure and prove compliance.
    subject: controller
    constraint: Match controls, training and oversight to the risk.
    context: Found where the facts show a failure of organisation, and not merely because another rule is broken.
    question: Does someone own compliance for this, and check it?
    if_yes: met
    violated_when: Failures are systemic, or staff and partners go unsupervised.
    satisfied_when: Controls operate and are reviewed.
    references: [art-5-2]
    fix: Assign an owner, set procedures and audit them.

  - id: art-24-2
    title: Internal policies
    category: IV Controller and processor
    citation: Art. 24(2)
    article: '24'
    kind: duty
    severity: low
    text: The controller has data protection policies where proportionate.
    subject: controller
    condition: The scale or risk calls for them.
    constraint: Adopt and apply them.
    question: Which internal policy covers this?
    violated_when: None exists or it is ignored.
    satisfied_when: It is written and followed.
    references: [art-24-1]

  - id: art-25-1
    title: Protection by design
    category: IV Controller and processor
    citation: Art. 25(1)
    article: '25'
    kind: duty
    severity: high
    text: Data protection is built into systems and procedures from the start.
    subject: controller
    constraint: Design in measures that make the principles work.
    context: Found where the design of a system or process is itself at fault.
    question: Did the design address the risks to privacy?
    if_yes: met
    violated_when: A design flaw or missing procedure makes infringements predictable.
    satisfied_when: Safeguards were designed in and tested.
    references: [art-5-1-c, art-32-1]
    fix: Review privacy at design time and test before launch.

  - id: art-25-2
    title: Protection by default
    category: IV Controller and processor
    citation: Art. 25(2)
    article: '25'
    kind: duty
    severity: high
    text: Default settings collect, keep and reveal as little as the purpose needs.
    subject: controller
    constraint: Make the most private option the default.
    question: Do the default settings collect and show as little as possible?
    if_yes: met
    violated_when: Profiles are public, tracking is on or access is wide by default.
    satisfied_when: Extras are off until chosen.
    references: [art-5-1-c]
    fix: Switch sharing and optional collection off by default.

  - id: art-26-1
    title: Joint controllers' arrangement
    category: IV Controller and processor
    citation: Art. 26(1)
    article: '26'
    kind: duty
    severity: medium
    text: Organisations that decide on processing together agree who does what.
    subject: controller
    condition: Purposes and means are decided jointly.
    constraint: Allocate duties, especially notices and rights.
    question: Is there a written arrangement with each partner who shares the decisions?
    if_yes: met
    violated_when: No adequate arrangement exists.
    satisfied_when: Duties are allocated.
    references: [art-13-1]
    fix: Sign a joint controller arrangement.
    concerns: [joint-controller]

  - id: art-26-2
    title: Disclosing the arrangement
    category: IV Controller and processor
    citation: Art. 26(2)
    article: '26'
    kind: duty
    severity: low
    text: The arrangement reflects the real roles, and people can learn its gist.
    subject: controller
    condition: There are joint controllers.
    constraint: Make a summary available.
    question: Can people see who is responsible for what?
    if_yes: met
    violated_when: It is hidden or fictional.
    satisfied_when: An accurate summary is available.
    references: [art-26-1]
    concerns: [joint-controller]

  - id: art-26-3
    title: Requests to either controller
    category: IV Controller and processor
    citation: Art. 26(3)
    article: '26'
    kind: duty
    severity: low
    text: People can use their rights against any of the joint controllers.
    subject: controller
    condition: There are joint controllers.
    constraint: Accept requests whatever the arrangement says.
    question: Do we handle requests about the partner's part?
    if_yes: met
    violated_when: People are turned away.
    satisfied_when: Either one handles them.
    references: [art-26-1]
    concerns: [joint-controller, request]

  - id: art-27-1
    title: EU representative
    category: IV Controller and processor
    citation: Art. 27(1)
    article: '27'
    kind: duty
    severity: medium
    text: An organisation outside the EU that targets or monitors people there appoints an EU representative.
    subject: controller or processor
    condition:
      all:
        - There is no EU establishment.
        - People in the EU are targeted or monitored.
    constraint: Appoint one in writing.
    question: Are we established in the EU, or do we have a representative there?
    if_yes: met
    violated_when: Nobody is appointed.
    satisfied_when: A written mandate exists.
    references: [art-3-2-a, art-3-2-b]
    fix: Appoint a representative and name it in the notice.
    concerns: [third-country, representative]

  - id: art-27-2-a
    title: Occasional, low-risk processing
    category: IV Controller and processor
    citation: Art. 27(2)(a)
    article: '27'
    kind: permission
    severity: low
    text: No representative is needed for occasional, low-risk processing.
    subject: controller or processor
    condition:
      all:
        - It is occasional.
        - It has no large-scale sensitive or criminal data.
        - Risk is unlikely.
    constraint: Meet all three terms.
    question: How regularly do we handle EU data?
    violated_when: It is part of normal business.
    satisfied_when: It is rare and harmless.
    references: [{to: art-27-1, type: lifts}]
    concerns: [representative, third-country]

  - id: art-27-2-b
    title: Foreign public bodies
    category: IV Controller and processor
    citation: Art. 27(2)(b)
    article: '27'
    kind: permission
    severity: low
    text: Public bodies need no representative.
    subject: controller or processor
    condition: The organisation is a public body.
    constraint: Be a public authority or body.
    question: Are we a public body?
    violated_when: It is a private firm.
    satisfied_when: It is public.
    references: [{to: art-27-1, type: lifts}]
    concerns: [representative, public-authority]

  - id: art-27-3
    title: Where the representative sits
    category: IV Controller and processor
    citation: Art. 27(3)
    article: '27'
    kind: duty
    severity: low
    text: The representative is based in a Member State where affected people are.
    subject: controller or processor
    condition: A representative is required.
    constraint: Choose such a state.
    question: Where is the representative based?
    violated_when: It is elsewhere.
    satisfied_when: It is in such a state.
    references: [art-27-1]
    concerns: [representative]

  - id: art-27-4
    title: The representative's mandate
    category: IV Controller and processor
    citation: Art. 27(4)
    article: '27'
    kind: duty
    severity: low
    text: The representative is empowered to deal with regulators and individuals.
    subject: controller or processor
    condition: A representative is required.
    constraint: Give a full mandate.
    question: Can the representative answer for us?
    if_yes: met
    violated_when: It has no mandate or cannot be reached.
    satisfied_when: It responds.
    references: [art-27-1]
    concerns: [representative]

  - id: art-28-1
    title: Choosing reliable processors
    category: IV Controller and processor
    citation: Art. 28(1)
    article: '28'
    kind: duty
    severity: high
    text: The controller uses only processors that can show adequate safeguards.
    subject: controller
    condition: A processor handles data for a controller.
    constraint: Vet and monitor them.
    question: Have we checked the vendor's safeguards?
    if_yes: met
    violated_when: It was never vetted or supervised.
    satisfied_when: Checks are made and repeated.
    references: [art-32-1]
    fix: Assess the vendor before use and audit it.
    concerns: [processor]

  - id: art-28-2
    title: Approval of sub-processors
    category: IV Controller and processor
    citation: Art. 28(2)
    article: '28'
    kind: prohibition
    severity: medium
    text: A processor must not subcontract without the controller's written approval.
    subject: processor
    condition: A sub-processor is engaged.
    constraint: Get approval first and announce changes in time to object.
    question: Has the customer approved each subcontractor?
    if_yes: met
    violated_when: One is added without approval or notice.
    satisfied_when: Approval and notice are given.
    references: [art-28-4]
    fix: Get written approval before adding subcontractors.
    concerns: [sub-processor]

  - id: art-28-3
    title: A processing contract
    category: IV Controller and processor
    citation: Art. 28(3)
    article: '28'
    kind: duty
    severity: high
    text: A binding contract describes the processing and sets the processor's duties.
    subject: controller or processor
    condition: A processor handles data for a controller.
    constraint: Agree the required terms before data flows.
    on_silence: ask
    question: Is a data processing agreement signed with each vendor?
    if_yes: met
    violated_when: It is missing, late or incomplete.
    satisfied_when: A full agreement is in force.
    references: [art-28-9]
    fix: Sign a data processing agreement first.
    concerns: [processor, processing-contract]

  - id: art-28-3-a
    title: Documented instructions
    category: IV Controller and processor
    citation: Art. 28(3)(a)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: high
    text: The processor is bound to act only on documented instructions.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Follow them, including on transfers, unless the law requires otherwise.
    question: Is the vendor barred from using the data for its own ends?
    if_yes: met
    violated_when: The term is missing or broken.
    satisfied_when: It is agreed and kept.
    references: [art-29]
    concerns: [processor]
    fix: Bind the vendor to act only on our instructions.

  - id: art-28-3-b
    title: Staff confidentiality
    category: IV Controller and processor
    citation: Art. 28(3)(b)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: low
    text: The processor's staff are bound to confidentiality.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Bind everyone with access.
    question: Have the vendor's staff signed confidentiality terms?
    if_yes: met
    violated_when: They are not bound.
    satisfied_when: They are bound.
    concerns: [processor]

  - id: art-28-3-c
    title: Processor security
    category: IV Controller and processor
    citation: Art. 28(3)(c)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: medium
    text: The processor is bound to keep the data secure.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Take the required security measures.
    question: Which measures does the contract require?
    violated_when: They are unspecified or not taken.
    satisfied_when: They are specified and taken.
    references: [art-32-1]
    concerns: [processor, security-measure]

  - id: art-28-3-d
    title: Terms for subcontracting
    category: IV Controller and processor
    citation: Art. 28(3)(d)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: low
    text: The contract holds the processor to the rules on subcontracting.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Include approval and flow-down terms.
    question: What does the contract say on subcontractors?
    violated_when: It leaves them free.
    satisfied_when: It controls them.
    references: [art-28-2, art-28-4]
    concerns: [sub-processor]

  - id: art-28-3-e
    title: Help with requests
    category: IV Controller and processor
    citation: Art. 28(3)(e)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: low
    text: The processor helps the controller answer rights requests.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Assist as far as possible.
    question: Can the vendor find and delete one person's data?
    if_yes: met
    violated_when: Help is not promised or given.
    satisfied_when: It is.
    concerns: [processor, request]

  - id: art-28-3-f
    title: Help with security and assessments
    category: IV Controller and processor
    citation: Art. 28(3)(f)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: low
    text: The processor helps with security, breaches and impact assessments.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Assist with what it knows.
    question: Must the vendor help after a breach?
    if_yes: met
    violated_when: Help is not promised or given.
    satisfied_when: It is.
    references: [art-33-2]
    concerns: [processor]

  - id: art-28-3-g
    title: Return or deletion
    category: IV Controller and processor
    citation: Art. 28(3)(g)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: medium
    text: The processor returns or deletes the data when the service ends.
    subject: processor
    condition: The service ends.
    constraint: Follow the controller's choice unless the law requires keeping it.
    question: What happens to the data when the contract ends?
    violated_when: The vendor keeps it.
    satisfied_when: Deletion is confirmed.
    concerns: [processor, retention]

  - id: art-28-3-h
    title: Audits
    category: IV Controller and processor
    citation: Art. 28(3)(h)
    article: '28'
    parent: art-28-3
    kind: duty
    severity: medium
    text: The processor proves compliance, allows audits and flags unlawful instructions.
    subject: processor
    condition: A processor handles data for a controller.
    constraint: Give information and access.
    question: Can we audit the vendor?
    if_yes: met
    violated_when: Audits are excluded or blocked.
    satisfied_when: They are allowed.
    concerns: [processor]

  - id: art-28-4
    title: Passing duties down
    category: IV Controller and processor
    citation: Art. 28(4)
    article: '28'
    kind: duty
    severity: medium
    text: Sub-processors are bound by the same duties, and the processor answers for them.
    subject: processor
    condition: A sub-processor is engaged.
    constraint: Impose the duties by contract.
    question: Do subcontractors sign the same terms?
    if_yes: met
    violated_when: There is no contract or a weaker one.
    satisfied_when: The terms flow down.
    references: [art-28-3]
    concerns: [sub-processor]

  - id: art-28-9
    title: Contract in writing
    category: IV Controller and processor
    citation: Art. 28(9)
    article: '28'
    kind: duty
    severity: low
    text: The processing contract is written, on paper or electronically.
    subject: controller or processor
    condition: A processor handles data for a controller.
    constraint: Put it in writing.
    question: Can we produce the agreement?
    if_yes: met
    violated_when: It is only oral.
    satisfied_when: It is written.
    references: [art-28-3]
    concerns: [processor, processing-contract]

  - id: art-28-10
    title: A processor that decides
    category: IV Controller and processor
    citation: Art. 28(10)
    article: '28'
    kind: duty
    severity: medium
    text: A processor that uses data for its own ends takes on a controller's duties.
    subject: processor
    condition: It sets purposes and means itself.
    constraint: Meet the controller's duties for that use.
    question: Does the vendor refrain from selling our data and from training models on it?
    if_yes: met
    violated_when: It does so without a basis or notice.
    satisfied_when: It keeps to instructions.
    references: [art-6-1]
    concerns: [processor, further-processing]

  - id: art-29
    title: Acting only on instructions
    category: IV Controller and processor
    citation: Art. 29
    article: '29'
    kind: prohibition
    severity: medium
    text: Processors and staff must not use data except as the controller instructs.
    subject: controller or processor
    condition: Staff or a processor have access.
    constraint: Do not go beyond instructions unless the law requires it.
    question: What written instructions do those with access have?
    violated_when: They snoop, act on their own or were never instructed.
    satisfied_when: Instructions exist and are followed.
    references: [art-32-4]
    concerns: [processor, employment]

  - id: art-30-1
    title: The controller's record
    category: IV Controller and processor
    citation: Art. 30(1)
    article: '30'
    kind: duty
    severity: medium
    text: The controller keeps a record of its processing activities.
    subject: controller
    constraint: Record contacts, purposes, people, data, recipients, transfers, retention and security.
    on_silence: ask
    question: Is this in our record of processing?
    if_yes: met
    violated_when: The record is missing, incomplete or stale.
    satisfied_when: It is complete and current.
    references: [art-5-2]
    fix: Add the activity to the record.

  - id: art-30-1-b
    title: Recording purposes
    category: IV Controller and processor
    citation: Art. 30(1)(b)
    article: '30'
    parent: art-30-1
    kind: duty
    severity: low
    text: The record gives each activity's purposes.
    subject: controller
    constraint: List them.
    question: Is this purpose recorded?
    if_yes: met
    violated_when: It is missing.
    satisfied_when: It is listed.
    concerns: [records]

  - id: art-30-1-c
    title: Recording people and data
    category: IV Controller and processor
    citation: Art. 30(1)(c)
    article: '30'
    parent: art-30-1
    kind: duty
    severity: low
    text: The record gives the kinds of people and data.
    subject: controller
    constraint: List them.
    question: Are the new data types recorded?
    if_yes: met
    violated_when: They are missing.
    satisfied_when: They are listed.
    concerns: [records]

  - id: art-30-1-d
    title: Recording recipients
    category: IV Controller and processor
    citation: Art. 30(1)(d)
    article: '30'
    parent: art-30-1
    kind: duty
    severity: low
    text: The record gives the kinds of recipient, including those abroad.
    subject: controller
    condition: Data is disclosed.
    constraint: List them.
    question: Are the recipients recorded?
    if_yes: met
    violated_when: They are missing.
    satisfied_when: They are listed.
    concerns: [records, recipient]

  - id: art-30-1-f
    title: Recording retention
    category: IV Controller and processor
    citation: Art. 30(1)(f)
    article: '30'
    parent: art-30-1
    kind: duty
    severity: low
    text: The record gives deletion deadlines where possible.
    subject: controller
    constraint: List them.
    question: Is the retention period recorded?
    if_yes: met
    violated_when: It is missing.
    satisfied_when: It is listed.
    concerns: [records, retention]

  - id: art-30-2
    title: The processor's record
    category: IV Controller and processor
    citation: Art. 30(2)
    article: '30'
    kind: duty
    severity: medium
    text: A processor keeps a record of what it does for each controller.
    subject: processor
    condition: The organisation is a processor.
    constraint: Record customers, kinds of processing, transfers and security.
    question: Do we record what we process for each customer?
    if_yes: met
    violated_when: There is no adequate record.
    satisfied_when: It is complete.
    references: [art-28-3]
    concerns: [records, processor]

  - id: art-30-3
    title: Records in writing
    category: IV Controller and processor
    citation: Art. 30(3)
    article: '30'
    kind: duty
    severity: low
    text: Records of processing are written, on paper or electronically.
    subject: controller or processor
    condition: A record is required.
    constraint: Write it down.
    question: Where is the record kept?
    violated_when: It is unwritten.
    satisfied_when: It is written.
    references: [art-30-1, art-30-2]
    concerns: [records]

  - id: art-30-4
    title: Producing the record
    category: IV Controller and processor
    citation: Art. 30(4)
    article: '30'
    kind: duty
    severity: low
    text: The record is handed to the regulator on request.
    subject: controller or processor
    condition: The regulator asks.
    constraint: Supply it.
    question: Could we hand over the record today?
    if_yes: met
    violated_when: It is not produced.
    satisfied_when: It is produced.
    references: [art-30-1, art-30-2]
    concerns: [records, authority]

  - id: art-30-5
    title: Small organisations
    category: IV Controller and processor
    citation: Art. 30(5)
    article: '30'
    kind: permission
    severity: low
    text: Organisations under 250 staff need not record occasional, low-risk, non-sensitive processing.
    subject: controller or processor
    condition:
      all:
        - Fewer than 250 staff.
        - The processing is occasional.
        - Risk is unlikely.
        - No sensitive or criminal data.
    constraint: Meet all four terms.
    question: How many staff do we have, and is this routine?
    violated_when: The processing is regular, risky or sensitive.
    satisfied_when: All terms are met.
    references:
      - {to: art-30-1, type: lifts}
      - {to: art-30-2, type: lifts}
      - {to: art-30-1-b, type: lifts}
      - {to: art-30-1-c, type: lifts}
      - {to: art-30-1-d, type: lifts}
      - {to: art-30-1-f, type: lifts}
    attributes:
      fails_from: ['250']
      figure: ['# employees', '# staff', '# workers', '# members of staff', 'employ #', 'employs #', 'employing #',
        'headcount ... #', 'workforce of #', 'staff of #']
    concerns: [records]

  - id: art-31
    title: Cooperating with the regulator
    category: IV Controller and processor
    citation: Art. 31
    article: '31'
    kind: duty
    severity: high
    text: The organisation cooperates when the regulator asks.
    subject: controller or processor
    condition: The regulator makes a request.
    constraint: Respond fully and on time.
    question: Have we answered all the regulator's letters?
    if_yes: met
    violated_when: Letters go unanswered or the inquiry is obstructed.
    satisfied_when: Answers are full and timely.
    references: [art-58-1]
    fix: Name an owner for regulator correspondence.
    concerns: [authority-demand, authority]

  - id: art-32-1
    title: Security that fits the risk
    category: IV Controller and processor
    citation: Art. 32(1)
    article: '32'
    kind: duty
    severity: high
    text: Technical and organisational security matches the risk to people.
    subject: controller or processor
    constraint: Assess risks and apply up-to-date safeguards.
    context: Found where a weakness in systems, checks or staff practice exposed data, whether or not harm followed.
    attributes: {not_asked_in: ['12', '15', '16', '17', '18', '19', '20']}
    on_silence: ask
    question: Is the data protected as its risk requires, with access limited? How?
    if_yes: met
    violated_when: Basic safeguards are missing, such as access control, patching, strong login or recipient
      checks.
    satisfied_when: Suitable measures were in place, even if an attack succeeded.
    references: [art-5-1-f]
    fix: Apply least privilege, multi-factor login, encryption and patching.

  - id: art-32-1-a
    title: Encryption and pseudonyms
    category: IV Controller and processor
    citation: Art. 32(1)(a)
    article: '32'
    parent: art-32-1
    kind: duty
    severity: medium
    text: Data is encrypted or pseudonymised where the risk calls for it.
    subject: controller or processor
    condition: The risk warrants it.
    constraint: Protect stored and transmitted data.
    question: Is it encrypted on devices, on servers and in transit?
    if_yes: met
    violated_when: Devices, passwords or sensitive messages are unprotected.
    satisfied_when: Strong encryption is used.
    concerns: [security-measure, pseudonymisation]

  - id: art-32-1-b
    title: Secure, resilient systems
    category: IV Controller and processor
    citation: Art. 32(1)(b)
    article: '32'
    parent: art-32-1
    kind: duty
    severity: high
    text: Systems stay confidential, intact and available.
    subject: controller or processor
    constraint: Control and log access and maintain systems.
    question: Is access limited by role and logged?
    if_yes: met
    violated_when: Shared logins, open databases, excess rights or unpatched software.
    satisfied_when: Access is limited and monitored.
    concerns: [security-measure, breach]
    fix: Limit access by role, and log it.

  - id: art-32-1-c
    title: Recovery
    category: IV Controller and processor
    citation: Art. 32(1)(c)
    article: '32'
    parent: art-32-1
    kind: duty
    severity: medium
    text: Data can be restored promptly after an incident.
    subject: controller or processor
    constraint: Keep working backups.
    question: When did we last test a restore?
    violated_when: Backups are absent or fail.
    satisfied_when: Restores are tested.
    concerns: [security-measure, breach]

  - id: art-32-1-d
    title: Testing security
    category: IV Controller and processor
    citation: Art. 32(1)(d)
    article: '32'
    parent: art-32-1
    kind: duty
    severity: medium
    text: Security measures are tested and evaluated regularly.
    subject: controller or processor
    constraint: Test routinely and after changes.
    question: When was the last security test?
    violated_when: Nothing is tested or findings are ignored.
    satisfied_when: Tests are regular and acted on.
    concerns: [security-measure]

  - id: art-32-2
    title: Assessing security risks
    category: IV Controller and processor
    citation: Art. 32(2)
    article: '32'
    kind: duty
    severity: medium
    text: The level of security is chosen in light of what loss, change or exposure would do.
    subject: controller or processor
    constraint: Analyse those risks.
    question: Is there a risk analysis for this system?
    if_yes: met
    violated_when: Foreseeable risks were overlooked.
    satisfied_when: Measures follow from an analysis.
    references: [art-32-1]
    concerns: [security-measure, breach]

  - id: art-32-4
    title: Controlling staff
    category: IV Controller and processor
    citation: Art. 32(4)
    article: '32'
    kind: duty
    severity: medium
    text: Steps are taken so that staff use data only as instructed.
    subject: controller or processor
    condition: Staff have access.
    constraint: Instruct, train and supervise them.
    question: How are staff trained and misuse detected?
    violated_when: Staff are untrained or unchecked.
    satisfied_when: Training and checks exist.
    references: [art-29]
    concerns: [security-measure, employment]

  - id: art-33-1
    title: Reporting a breach
    category: IV Controller and processor
    citation: Art. 33(1)
    article: '33'
    kind: duty
    severity: high
    text: A breach is reported to the regulator promptly, and where feasible within 72 hours of learning
      of it.
    subject: controller
    condition: A personal data breach has occurred.
    constraint: Report in time and explain any delay.
    context: A breach that was reported in time does not infringe this.
    question: Was the breach reported to the regulator within 72 hours of our learning of it?
    if_yes: met
    violated_when: It is reported late or never.
    satisfied_when: It is reported in time.
    references: [art-33-3]
    fix: Report now and give reasons for any delay.
    concerns: [breach]

  - id: art-33-1-no-risk
    title: Harmless breaches
    category: IV Controller and processor
    citation: Art. 33(1)
    article: '33'
    kind: permission
    severity: medium
    text: A breach that is unlikely to put people at risk need not be reported.
    subject: controller
    condition: Risk is unlikely.
    constraint: Record the reasoning.
    question: Why is harm unlikely?
    violated_when: Risk is dismissed though identifying or sensitive data got out.
    satisfied_when: The data was unreadable or safely recovered.
    references: [{to: art-33-1, type: lifts}, art-33-5]
    concerns: [breach]

  - id: art-33-2
    title: Processor reports to controller
    category: IV Controller and processor
    citation: Art. 33(2)
    article: '33'
    kind: duty
    severity: high
    text: A processor tells the controller of a breach promptly.
    subject: processor
    condition: The processor learns of a breach.
    constraint: Tell the controller whatever the risk.
    question: Did the vendor tell its customer promptly?
    if_yes: met
    violated_when: It delays or conceals.
    satisfied_when: It tells at once.
    references: [art-28-3-f]
    fix: Alert the controller immediately.
    concerns: [breach, processor]

  - id: art-33-3
    title: What the report says
    category: IV Controller and processor
    citation: Art. 33(3)
    article: '33'
    kind: duty
    severity: medium
    text: A breach report gives its nature and scale, a contact, likely effects and the response.
    subject: controller
    condition: A breach is reported.
    constraint: Be complete and accurate.
    question: Did the report cover scale, effects and measures?
    if_yes: met
    violated_when: It is incomplete or misleading.
    satisfied_when: All items are covered.
    references: [art-33-1]
    concerns: [breach]

  - id: art-33-4
    title: Reporting in stages
    category: IV Controller and processor
    citation: Art. 33(4)
    article: '33'
    kind: permission
    severity: low
    text: Details not yet known may follow in stages.
    subject: controller
    condition: The facts are still emerging.
    constraint: Send them without further delay.
    question: Did we send a first report and follow up?
    violated_when: The whole report waits for the inquiry.
    satisfied_when: Updates follow promptly.
    references: [{to: art-33-3, type: lifts}]
    concerns: [breach]

  - id: art-33-5
    title: Logging breaches
    category: IV Controller and processor
    citation: Art. 33(5)
    article: '33'
    kind: duty
    severity: medium
    text: Every breach is documented, whether reported or not.
    subject: controller
    condition: A personal data breach has occurred.
    constraint: Record facts, effects and remedies.
    question: Is the incident in our breach log?
    if_yes: met
    violated_when: It is not properly recorded.
    satisfied_when: It is logged.
    references: [art-5-2]
    fix: Keep a breach register.
    concerns: [breach]

  - id: art-34-1
    title: Telling those affected
    category: IV Controller and processor
    citation: Art. 34(1)
    article: '34'
    kind: duty
    severity: high
    text: People are told promptly of a breach that puts them at high risk.
    subject: controller
    condition:
      all:
        - A breach has occurred.
        - High risk is likely.
    constraint: Contact them directly.
    context: Found where people were told late or not at all, and not merely because a breach occurred.
    question: Have we told everyone whom the breach could seriously harm?
    if_yes: met
    violated_when: They are told late or never.
    satisfied_when: They are told promptly.
    references: [art-33-1, art-34-2]
    fix: Write to those affected with advice on protecting themselves.
    concerns: [breach]

  - id: art-34-1-low-risk
    title: No high risk to people
    category: IV Controller and processor
    citation: Art. 34(1)
    article: '34'
    kind: permission
    severity: low
    text: People need not be told of a breach that is unlikely to put them at high risk.
    subject: controller
    condition: The risk to people is not high.
    question: What harm could come of the breach?
    violated_when: Fraud, exposure or other serious harm is likely.
    satisfied_when: At worst it is a nuisance.
    references:
      - {to: art-34-1, type: lifts}
    concerns: [breach]

  - id: art-34-2
    title: What people are told
    category: IV Controller and processor
    citation: Art. 34(2)
    article: '34'
    kind: duty
    severity: medium
    text: The message plainly explains the breach, its likely effects, the response and a contact.
    subject: controller
    condition: People must be told.
    constraint: Be clear and complete.
    question: Does the message explain the risks and what to do?
    if_yes: met
    violated_when: It is vague or plays things down.
    satisfied_when: It covers each item.
    references: [art-34-1]
    concerns: [breach]

  - id: art-34-3-a
    title: Unreadable data
    category: IV Controller and processor
    citation: Art. 34(3)(a)
    article: '34'
    kind: permission
    severity: medium
    text: People need not be told if the data was protected so that nobody can read it.
    subject: controller
    condition: The affected data was protected.
    constraint: The protection held.
    question: Was it encrypted, with the key safe?
    violated_when: The key leaked or there was only a login password.
    satisfied_when: Strong encryption held.
    references: [{to: art-34-1, type: lifts}]
    concerns: [breach, security-measure]

  - id: art-34-3-b
    title: Risk removed
    category: IV Controller and processor
    citation: Art. 34(3)(b)
    article: '34'
    kind: permission
    severity: low
    text: People need not be told if later action has removed the high risk.
    subject: controller
    condition: Action was taken afterwards.
    constraint: Show that the risk has gone.
    question: What shows that the data cannot be misused?
    violated_when: The hole was closed but copies are out.
    satisfied_when: Misuse is no longer likely.
    references: [{to: art-34-1, type: lifts}]
    concerns: [breach]

  - id: art-34-3-c
    title: Public notice instead
    category: IV Controller and processor
    citation: Art. 34(3)(c)
    article: '34'
    kind: permission
    severity: low
    text: An equally effective public notice will do where individual contact is out of proportion.
    subject: controller
    condition: Individual contact is disproportionate.
    constraint: Publish prominently.
    question: Why can we not contact people directly?
    violated_when: Addresses are at hand or nothing is published.
    satisfied_when: An effective notice is published.
    references: [{to: art-34-1, type: lifts}]
    concerns: [breach]

  - id: art-34-4
    title: Ordered to tell people
    category: IV Controller and processor
    citation: Art. 34(4)
    article: '34'
    kind: duty
    severity: medium
    text: People are told of a breach when the regulator requires it.
    subject: controller
    condition: The regulator so orders.
    constraint: Comply.
    question: Has the regulator told us to inform people?
    if_yes: met
    violated_when: The order is ignored.
    satisfied_when: They are told.
    references: [art-34-1, art-58-2]
    concerns: [breach, authority]

  - id: art-35-1
    title: Impact assessment
    category: IV Controller and processor
    citation: Art. 35(1)
    article: '35'
    kind: duty
    severity: high
    text: Likely high-risk processing is assessed before it starts.
    subject: controller
    condition: High risk is likely, as with new technology, monitoring or vulnerable people.
    constraint: Complete a DPIA beforehand.
    on_silence: ask
    question: Has a DPIA been done, or a reason recorded for not needing one?
    if_yes: met
    violated_when: It is missing or done after launch.
    satisfied_when: A proper one came first.
    references: [art-35-7, art-36-1]
    fix: Complete a data protection impact assessment (DPIA) before launch, or record why none is needed.
    concerns: [dpia, new-technology, large-scale, monitoring, profiling, special-categories, biometric-data,
      automated-decision]

  - id: art-35-1-low-risk
    title: Processing without high risk
    category: IV Controller and processor
    citation: Art. 35(1)
    article: '35'
    kind: permission
    severity: low
    text: Small, routine processing that is unlikely to be of high risk needs no impact assessment.
    subject: controller
    condition: High risk is unlikely.
    question: How many people, how sensitive, and how new is the technique?
    violated_when: It is large, systematic, novel or intrusive.
    satisfied_when: It is small and ordinary.
    references:
      - {to: art-35-1, type: lifts}
      - {to: art-35-3-a, type: lifts}
      - {to: art-35-3-b, type: lifts}
      - {to: art-35-3-c, type: lifts}
    concerns: [dpia, new-technology, large-scale, monitoring, profiling, special-categories, biometric-data]

  - id: art-35-2
    title: The DPO's advice
    category: IV Controller and processor
    citation: Art. 35(2)
    article: '35'
    kind: duty
    severity: low
    text: The DPO's advice is sought on an impact assessment.
    subject: controller
    condition:
      all:
        - A DPIA is done.
        - There is a DPO.
    constraint: Ask for it.
    question: Did the DPO review the DPIA?
    if_yes: met
    violated_when: The DPO was left out.
    satisfied_when: Advice is recorded.
    references: [art-35-1]
    concerns: [dpia, dpo]

  - id: art-35-3-a
    title: DPIA for profiling
    category: IV Controller and processor
    citation: Art. 35(3)(a)
    article: '35'
    parent: art-35-1
    kind: duty
    severity: high
    text: Extensive automated evaluation behind serious decisions needs a DPIA.
    subject: controller
    condition: Systematic profiling drives significant decisions.
    constraint: Assess first.
    question: Was the scoring assessed in a DPIA?
    if_yes: met
    violated_when: None was done.
    satisfied_when: One came first.
    concerns: [automated-decision, profiling]
    fix: A DPIA is required, because people are evaluated by machine for decisions that matter to them.

  - id: art-35-3-b
    title: DPIA for sensitive data
    category: IV Controller and processor
    citation: Art. 35(3)(b)
    article: '35'
    parent: art-35-1
    kind: duty
    severity: high
    text: Large-scale use of sensitive or criminal data needs a DPIA.
    subject: controller
    condition: Such data is used at scale.
    constraint: Assess first.
    question: Has a DPIA been done, or is the sensitive data used only on a small scale?
    if_yes: met
    violated_when: None was done.
    satisfied_when: One came first.
    concerns: [special-categories, large-scale, criminal-data]
    fix: A DPIA is required if sensitive or criminal data is used on a large scale.

  - id: art-35-3-c
    title: DPIA for public surveillance
    category: IV Controller and processor
    citation: Art. 35(3)(c)
    article: '35'
    parent: art-35-1
    kind: duty
    severity: high
    text: Large-scale monitoring of public places needs a DPIA.
    subject: controller
    condition: A public area is systematically watched at scale.
    constraint: Assess first.
    question: Has a DPIA been done, or is no public place monitored on a large scale?
    if_yes: met
    violated_when: None was done.
    satisfied_when: One came first.
    concerns: [monitoring, large-scale]
    fix: A DPIA is required if a public place is monitored on a large scale.

  - id: art-35-7
    title: What a DPIA contains
    category: IV Controller and processor
    citation: Art. 35(7)
    article: '35'
    kind: duty
    severity: medium
    text: A DPIA describes the processing, tests its necessity, rates the risks and sets measures.
    subject: controller
    condition: A DPIA is required.
    constraint: Cover all four parts.
    question: Does the DPIA weigh alternatives and risks to people?
    if_yes: met
    violated_when: It is superficial or misses key risks.
    satisfied_when: All parts have substance.
    references: [art-35-1]
    concerns: [dpia]

  - id: art-35-8
    title: Codes of conduct in a DPIA
    category: IV Controller and processor
    citation: Art. 35(8)
    article: '35'
    kind: duty
    severity: low
    text: A DPIA takes account of whether approved codes of conduct are followed.
    subject: controller
    condition: The controller or a processor has joined an approved code.
    constraint: Weigh adherence to the code when assessing the impact.
    question: Does the DPIA consider the codes of conduct that we or our processors follow?
    if_yes: met
    violated_when: The assessment overlooks a code that applies.
    satisfied_when: The assessment weighs adherence to the code.
    references: [art-35-1]
    concerns: [certification, dpia]

  - id: art-35-9
    title: Asking those affected
    category: IV Controller and processor
    citation: Art. 35(9)
    article: '35'
    kind: duty
    severity: low
    text: Where fitting, the people affected are asked for their views.
    subject: controller
    condition: A DPIA is done.
    constraint: Consult them or their representatives.
    question: Did we ask users or staff representatives?
    if_yes: met
    violated_when: They were skipped without reason.
    satisfied_when: Views or reasons are recorded.
    references: [art-35-1]
    concerns: [dpia]

  - id: art-35-10
    title: Assessed with the law
    category: IV Controller and processor
    citation: Art. 35(10)
    article: '35'
    kind: permission
    severity: low
    text: No DPIA is needed where the law governing the processing was itself assessed when adopted.
    subject: controller
    condition:
      all:
        - The basis is a legal duty or public task.
        - The state does not require another.
    constraint: Stay within what was assessed.
    question: Was this very processing assessed when the law was made?
    violated_when: The law is only general.
    satisfied_when: It was assessed then.
    references:
      - {to: art-35-1, type: lifts}
      - {to: art-35-3-a, type: lifts}
      - {to: art-35-3-b, type: lifts}
      - {to: art-35-3-c, type: lifts}
    concerns: [dpia, legal-obligation]

  - id: art-35-11
    title: Reviewing the DPIA
    category: IV Controller and processor
    citation: Art. 35(11)
    article: '35'
    kind: duty
    severity: low
    text: The assessment is revisited when the risk changes.
    subject: controller
    condition: The processing or its risk changes.
    constraint: Review it.
    question: Does the DPIA cover this change?
    if_yes: met
    violated_when: It is outdated.
    satisfied_when: It was reviewed.
    references: [art-35-1]
    concerns: [dpia]

  - id: art-36-1
    title: Consulting the regulator first
    category: IV Controller and processor
    citation: Art. 36(1)
    article: '36'
    kind: duty
    severity: high
    text: The regulator is consulted before processing whose high risk cannot be reduced.
    subject: controller
    condition: A DPIA leaves high risk.
    constraint: Consult before starting.
    question: Has the high risk been reduced, or the regulator consulted?
    if_yes: met
    violated_when: It starts without consultation.
    satisfied_when: Risk is reduced or consultation came first.
    references: [art-35-1]
    fix: Consultation of the regulator is required before launch, unless the high risk is reduced.
    concerns: [residual-risk, dpia]

  - id: art-36-1-mitigated
    title: Risk brought down
    category: IV Controller and processor
    citation: Art. 36(1)
    article: '36'
    kind: permission
    severity: low
    text: The regulator need not be consulted where measures leave no high risk.
    subject: controller
    condition: The remaining risk is not high.
    question: What risk remains after the measures?
    violated_when: A high risk remains.
    satisfied_when: The measures bring the risk down.
    references:
      - {to: art-36-1, type: lifts}
    concerns: [dpia]

  - id: art-36-3
    title: Papers for the consultation
    category: IV Controller and processor
    citation: Art. 36(3)
    article: '36'
    kind: duty
    severity: low
    text: A consultation comes with roles, purposes, safeguards, DPO contact and the DPIA.
    subject: controller
    condition: The regulator is consulted.
    constraint: Supply these and whatever it asks.
    question: Did we send the DPIA and supporting details?
    if_yes: met
    violated_when: The file is incomplete.
    satisfied_when: It is complete.
    references: [art-36-1]
    concerns: [dpia, authority]

  - id: art-37-1
    title: Appointing a DPO
    category: IV Controller and processor
    citation: Art. 37(1)
    article: '37'
    kind: duty
    severity: high
    text: A data protection officer is appointed where one is required.
    subject: controller or processor
    condition:
      any:
        - The organisation is a public body.
        - Its core work is large-scale monitoring.
        - Its core work uses sensitive or criminal data at scale.
    constraint: Appoint one.
    question: Do we have a DPO, or a recorded reason for none?
    if_yes: met
    violated_when: The required post is empty.
    satisfied_when: A DPO is in post.
    references: [art-37-7]
    fix: Appoint a qualified, independent DPO.
    concerns: [dpo, public-authority, large-scale]

  - id: art-37-1-not-required
    title: No DPO required
    category: IV Controller and processor
    citation: Art. 37(1)
    article: '37'
    kind: permission
    severity: low
    text: A private body needs no officer unless large-scale monitoring or large-scale sensitive data is its core
      activity.
    subject: controller or processor
    condition: None of the three grounds for an officer is met.
    question: Is monitoring or sensitive data at the core of the business, and on what scale?
    violated_when: It is a public body, or monitors or holds sensitive data on a large scale.
    satisfied_when: It is private, and such processing is small or incidental.
    references:
      - {to: art-37-1, type: lifts}
      - {to: art-37-1-a, type: lifts}
      - {to: art-37-1-b, type: lifts}
      - {to: art-37-1-c, type: lifts}
    concerns: [dpo, public-authority, large-scale]

  - id: art-37-1-a
    title: DPO in public bodies
    category: IV Controller and processor
    citation: Art. 37(1)(a)
    article: '37'
    parent: art-37-1
    kind: duty
    severity: medium
    text: Public bodies appoint a DPO, except courts when judging.
    subject: controller or processor
    condition: The organisation is a public body.
    constraint: Appoint one.
    question: Has this body appointed a DPO?
    if_yes: met
    violated_when: There is none.
    satisfied_when: One is in post.
    concerns: [public-authority]

  - id: art-37-1-b
    title: DPO for monitoring
    category: IV Controller and processor
    citation: Art. 37(1)(b)
    article: '37'
    parent: art-37-1
    kind: duty
    severity: medium
    text: Those whose core work is regular large-scale monitoring appoint a DPO.
    subject: controller or processor
    condition: Monitoring at scale is core work.
    constraint: Appoint one.
    question: Do we have a DPO, or is tracking no core part of our business?
    if_yes: met
    violated_when: There is none.
    satisfied_when: One is in post.
    concerns: [monitoring, large-scale]

  - id: art-37-1-c
    title: DPO for sensitive data
    category: IV Controller and processor
    citation: Art. 37(1)(c)
    article: '37'
    parent: art-37-1
    kind: duty
    severity: medium
    text: Those whose core work uses sensitive or criminal data at scale appoint a DPO.
    subject: controller or processor
    condition: Such use is core work.
    constraint: Appoint one.
    question: Do we have a DPO, or is sensitive data no core part of our business?
    if_yes: met
    violated_when: There is none.
    satisfied_when: One is in post.
    concerns: [special-categories, criminal-data, large-scale]

  - id: art-37-2
    title: A shared DPO
    category: IV Controller and processor
    citation: Art. 37(2)
    article: '37'
    kind: permission
    severity: low
    text: A group may share one DPO who is easy to reach from every site.
    subject: controller or processor
    condition: The companies form a group.
    constraint: Keep the DPO accessible.
    question: Can each site reach the group DPO?
    violated_when: The DPO is out of reach.
    satisfied_when: All can reach the DPO.
    references: [art-37-1]
    concerns: [dpo, group]

  - id: art-37-5
    title: A qualified DPO
    category: IV Controller and processor
    citation: Art. 37(5)
    article: '37'
    kind: duty
    severity: low
    text: The DPO is chosen for expertise and ability.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Check qualifications.
    question: What expertise does the DPO have?
    violated_when: It is lacking or unchecked.
    satisfied_when: It fits the processing.
    references: [art-39-1]
    concerns: [dpo]

  - id: art-37-7
    title: Announcing the DPO
    category: IV Controller and processor
    citation: Art. 37(7)
    article: '37'
    kind: duty
    severity: medium
    text: The DPO's contact details are published and given to the regulator.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Do both.
    question: Is the DPO's contact public and registered?
    if_yes: met
    violated_when: Either is missing.
    satisfied_when: Both are done.
    references: [art-13-1-b]
    concerns: [dpo]

  - id: art-38-1
    title: Involving the DPO
    category: IV Controller and processor
    citation: Art. 38(1)
    article: '38'
    kind: duty
    severity: medium
    text: The DPO is brought in early on all data protection matters.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Consult in good time.
    question: Has the DPO seen this plan?
    if_yes: met
    violated_when: The DPO hears late or never.
    satisfied_when: The DPO is consulted early.
    references: [art-35-2]
    concerns: [dpo]

  - id: art-38-2
    title: Resourcing the DPO
    category: IV Controller and processor
    citation: Art. 38(2)
    article: '38'
    kind: duty
    severity: low
    text: The DPO has the time, means, access and training needed.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Provide them.
    question: How much time and support does the DPO get?
    violated_when: They are plainly too little.
    satisfied_when: They are adequate.
    references: [art-39-1]
    concerns: [dpo]

  - id: art-38-3
    title: An independent DPO
    category: IV Controller and processor
    citation: Art. 38(3)
    article: '38'
    kind: duty
    severity: medium
    text: The DPO works free of instructions and reprisals and reports to top management.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Protect that independence.
    question: To whom does the DPO report?
    violated_when: The DPO is directed, punished or cut off from the top.
    satisfied_when: There is a direct, independent line.
    references: [art-38-6]
    concerns: [dpo]

  - id: art-38-4
    title: Reaching the DPO
    category: IV Controller and processor
    citation: Art. 38(4)
    article: '38'
    kind: duty
    severity: low
    text: People can contact the DPO about their data.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Keep a working channel.
    question: Do messages reach the DPO directly?
    if_yes: met
    violated_when: They do not arrive.
    satisfied_when: They do.
    references: [art-37-7]
    concerns: [dpo]

  - id: art-38-5
    title: The DPO's secrecy
    category: IV Controller and processor
    citation: Art. 38(5)
    article: '38'
    kind: duty
    severity: low
    text: The DPO keeps the work confidential.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Bind the DPO to secrecy.
    question: Who else reads the DPO's mail?
    violated_when: Confidences are exposed.
    satisfied_when: They are protected.
    references: [art-38-4]
    concerns: [dpo]

  - id: art-38-6
    title: No conflict of interest
    category: IV Controller and processor
    citation: Art. 38(6)
    article: '38'
    kind: prohibition
    severity: medium
    text: The DPO must not hold other roles that conflict with the job.
    subject: controller or processor
    condition: The DPO has other duties.
    constraint: Do not let the DPO decide on processing.
    question: What other roles does the DPO hold?
    violated_when: The DPO is a director or heads IT, HR or compliance.
    satisfied_when: No role decides on processing.
    references: [art-38-3]
    concerns: [dpo]

  - id: art-39-1
    title: The DPO's tasks
    category: IV Controller and processor
    citation: Art. 39(1)
    article: '39'
    kind: duty
    severity: medium
    text: The DPO advises, monitors compliance, helps with DPIAs and deals with the regulator.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Assign and enable these tasks.
    question: What does the DPO check in practice?
    violated_when: The role exists only on paper.
    satisfied_when: The tasks are carried out.
    references: [art-38-2]
    concerns: [dpo]

  - id: art-39-2
    title: Priority by risk
    category: IV Controller and processor
    citation: Art. 39(2)
    article: '39'
    kind: duty
    severity: low
    text: The DPO sets priorities by risk.
    subject: controller or processor
    condition: A DPO is appointed.
    constraint: Attend to the riskiest processing.
    question: Does the DPO's plan cover the riskiest work?
    if_yes: met
    violated_when: Risk is disregarded.
    satisfied_when: The plan follows risk.
    references: [art-39-1]
    concerns: [dpo]

  - id: art-42-6
    title: Informing the certifier
    category: IV Controller and processor
    citation: Art. 42(6)
    article: '42'
    kind: duty
    severity: low
    text: An organisation seeking certification gives the certifier the information and access needed.
    subject: controller or processor
    condition: Certification is sought.
    constraint: Supply both.
    question: Has the certifier seen the real processing?
    if_yes: met
    violated_when: Facts are withheld.
    satisfied_when: Access is full.
    concerns: [certification]

  - id: art-44
    title: Transfers out of the EEA
    category: V International transfers
    citation: Art. 44
    article: '44'
    kind: prohibition
    severity: high
    text: Data must not go to a third country or international organisation without a transfer ground.
    subject: controller or processor
    condition: Data is sent to, stored in or accessed from outside the EEA.
    constraint: Do not transfer, or allow onward transfer, without adequacy, safeguards or a derogation.
    on_silence: ask
    context: A transfer with no ground breaks this, as well as the article on the ground that fails.
    question: Does the data stay in the EEA, or does an adequacy decision or a transfer tool cover each country?
      Which?
    if_yes: met
    violated_when: No valid ground covers the transfer.
    satisfied_when: Data stays in the EEA or a ground holds.
    references: [art-46-1]
    fix: Host in the EEA or put a transfer mechanism in place.
    concerns: [transfer, third-country, international-organisation]

  - id: art-44-within-eea
    title: Data that stays in the EEA
    category: V International transfers
    citation: Art. 44
    article: '44'
    kind: permission
    severity: low
    text: Moving data between countries of the EU or EEA is no transfer to a third country.
    subject: controller or processor
    condition: The data is stored and accessed only in the EEA.
    question: Where is the data stored, and from where can it be reached?
    violated_when: It is stored in or reached from a third country.
    satisfied_when: It never leaves the EEA.
    references:
      - {to: art-44, type: lifts}
      - {to: art-46-1, type: lifts}
    concerns: [transfer, third-country, international-organisation]

  - id: art-45-1
    title: Adequate countries
    category: V International transfers
    citation: Art. 45(1)
    article: '45'
    kind: permission
    severity: high
    text: Data may go to a destination that the Commission has found adequate.
    subject: controller or processor
    condition: A current decision covers the recipient.
    constraint: Stay within its scope.
    context: Brazil has been adequate since January 2026, under Decision 2026/179.
    question: Is the country adequate, or the US recipient certified under the Data Privacy Framework?
    if_yes: met
    violated_when: The decision is annulled, like Privacy Shield, or does not cover the recipient.
    satisfied_when: A current decision covers it.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    attributes:
      holds_with: [adequate-country]
      fails_with: [other-country]
    concerns: [adequate-country, transfer]

  - id: art-46-1
    title: Safeguards for transfers
    category: V International transfers
    citation: Art. 46(1)
    article: '46'
    kind: duty
    severity: high
    text: Without an adequacy decision, a transfer needs safeguards that people can enforce.
    subject: controller or processor
    condition:
      all:
        - Data leaves the EEA.
        - No adequacy decision covers it.
    constraint: Use a transfer tool, assess local law and add measures as needed.
    question: Is a transfer tool signed, and was the destination's law assessed?
    if_yes: met
    violated_when: There is no tool, or surveillance law defeats it with no extra measures.
    satisfied_when: A tool is in force and effective.
    references: [{to: art-44, type: lifts}]
    fix: Sign standard contractual clauses and assess the transfer.
    concerns: [transfer, third-country]

  - id: art-46-2-a
    title: Instruments between public bodies
    category: V International transfers
    citation: Art. 46(2)(a)
    article: '46'
    kind: permission
    severity: low
    text: Public bodies may transfer under a binding instrument between them.
    subject: controller or processor
    condition: Both sides are public bodies.
    constraint: It is enforceable.
    question: Which agreement binds the two bodies?
    violated_when: It is not binding or protective.
    satisfied_when: It is both.
    references: [{to: art-44, type: lifts}, art-46-1]
    concerns: [transfer-safeguard, public-authority]

  - id: art-46-2-c
    title: Standard contractual clauses
    category: V International transfers
    citation: Art. 46(2)(c)
    article: '46'
    kind: permission
    severity: high
    text: Data may be transferred under the Commission's standard clauses.
    subject: controller or processor
    condition: The current clauses are signed.
    constraint: Leave them unaltered and make sure they work in the destination.
    question: Are the current clauses signed, with a transfer assessment?
    violated_when: They are outdated, unsigned or ineffective.
    satisfied_when: They are signed and assessed.
    references: [{to: art-44, type: lifts}, art-46-1]
    concerns: [transfer-safeguard, transfer]

  - id: art-46-2-d
    title: A regulator's standard clauses
    category: V International transfers
    citation: Art. 46(2)(d)
    article: '46'
    kind: permission
    severity: low
    text: Data may be transferred under a regulator's clauses approved by the Commission.
    subject: controller or processor
    condition: Such clauses are signed.
    constraint: Use them as approved.
    question: Which approved clauses are used?
    violated_when: They lack approval.
    satisfied_when: They are approved and signed.
    references: [{to: art-44, type: lifts}, art-46-1]
    concerns: [transfer-safeguard]

  - id: art-46-2-e
    title: Codes of conduct
    category: V International transfers
    citation: Art. 46(2)(e)
    article: '46'
    kind: permission
    severity: low
    text: Data may be transferred under an approved code with binding commitments.
    subject: controller or processor
    condition: The code is approved for transfers.
    constraint: The recipient is bound.
    question: Is the recipient bound by an approved code?
    violated_when: The code is voluntary only.
    satisfied_when: It is approved and binding.
    references: [{to: art-44, type: lifts}, art-46-1]
    concerns: [transfer-safeguard, certification]

  - id: art-46-2-f
    title: Certification
    category: V International transfers
    citation: Art. 46(2)(f)
    article: '46'
    kind: permission
    severity: low
    text: Data may be transferred under an approved certification with binding commitments.
    subject: controller or processor
    condition: The scheme is approved for transfers.
    constraint: The recipient is bound.
    question: Is the certificate approved for transfers?
    violated_when: It is only a security certificate.
    satisfied_when: It is approved and binding.
    references: [{to: art-44, type: lifts}, art-46-1]
    concerns: [transfer-safeguard, certification]

  - id: art-46-3
    title: Authorised custom terms
    category: V International transfers
    citation: Art. 46(3)
    article: '46'
    kind: permission
    severity: low
    text: Data may be transferred under custom clauses or administrative arrangements that the regulator
      authorises.
    subject: controller or processor
    condition: Custom terms are used.
    constraint: Get authorisation first.
    question: Has the regulator authorised our terms?
    violated_when: It has not.
    satisfied_when: It has.
    references: [{to: art-44, type: lifts}, art-46-1]
    concerns: [transfer-safeguard]

  - id: art-47-1
    title: Binding corporate rules
    category: V International transfers
    citation: Art. 47(1)
    article: '47'
    kind: permission
    severity: medium
    text: A group may transfer internally under approved binding corporate rules.
    subject: controller or processor
    condition: The recipient is in the group.
    constraint: The rules are approved, binding and enforceable by individuals.
    question: Are our group rules approved, and do they cover this entity?
    violated_when: They are only an internal policy.
    satisfied_when: Approved rules cover it.
    references: [{to: art-44, type: lifts}, art-46-1, art-47-2]
    concerns: [bcr, group, transfer]

  - id: art-47-2
    title: Contents of corporate rules
    category: V International transfers
    citation: Art. 47(2)
    article: '47'
    kind: duty
    severity: low
    text: Binding corporate rules cover scope, principles, rights, liability, complaints, audits and training.
    subject: controller or processor
    condition: Such rules are relied on.
    constraint: Include and follow each item.
    question: Are the rules complete and audited?
    if_yes: met
    violated_when: Items are missing or ignored.
    satisfied_when: They are complete and applied.
    references: [art-47-1]
    concerns: [bcr]

  - id: art-48
    title: Foreign orders
    category: V International transfers
    citation: Art. 48
    article: '48'
    kind: prohibition
    severity: medium
    text: A foreign court or agency order must not be treated as a transfer ground by itself.
    subject: controller or processor
    condition: A third country demands data.
    constraint: Disclose only under a treaty or another transfer ground.
    question: What happens when a foreign authority demands the data?
    violated_when: Data is handed over on the order alone.
    satisfied_when: A treaty or another ground applies.
    references: [art-44]
    concerns: [foreign-order]

  - id: art-49-1-a
    title: Consent to a transfer
    category: V International transfers
    citation: Art. 49(1)(a)
    article: '49'
    kind: permission
    severity: medium
    text: A transfer is allowed if the person expressly agrees after being warned of the risks.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: Warn first and get specific, explicit consent.
    question: Are people warned of the risks and asked about this transfer?
    violated_when: Consent is general or uninformed.
    satisfied_when: It is explicit and informed.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, consent]

  - id: art-49-1-b
    title: Transfer for the person's contract
    category: V International transfers
    citation: Art. 49(1)(b)
    article: '49'
    kind: permission
    severity: medium
    text: An occasional transfer is allowed if the person's contract or request needs it.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: It is necessary and occasional.
    question: Does the service itself have to happen abroad?
    violated_when: It is routine outsourcing.
    satisfied_when: It is needed, as for a hotel booking.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, contract]

  - id: art-49-1-c
    title: Transfer in the person's interest
    category: V International transfers
    citation: Art. 49(1)(c)
    article: '49'
    kind: permission
    severity: low
    text: An occasional transfer is allowed for a contract made for the person's benefit.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: It is necessary and occasional.
    question: How does that contract benefit the person?
    violated_when: It serves only the exporter.
    satisfied_when: It is needed for their benefit.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, contract]

  - id: art-49-1-d
    title: Transfer in the public interest
    category: V International transfers
    citation: Art. 49(1)(d)
    article: '49'
    kind: permission
    severity: low
    text: A transfer is allowed for an important public interest recognised in EU or Member State law.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: It is necessary.
    question: Which law recognises the interest?
    violated_when: The interest is only foreign, or transfers are systematic.
    satisfied_when: A recognised interest needs it.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, public-authority]

  - id: art-49-1-e
    title: Transfer for legal claims
    category: V International transfers
    citation: Art. 49(1)(e)
    article: '49'
    kind: permission
    severity: low
    text: An occasional transfer is allowed if a legal claim needs it.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: Send only what is relevant.
    question: Which proceedings need the data?
    violated_when: They are hypothetical.
    satisfied_when: Real proceedings need it.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, legal-claim]

  - id: art-49-1-f
    title: Transfer in an emergency
    category: V International transfers
    citation: Art. 49(1)(f)
    article: '49'
    kind: permission
    severity: low
    text: A transfer is allowed to save a life when the person cannot consent.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: It is necessary.
    question: Is this an emergency in which they cannot be asked?
    violated_when: They could be asked.
    satisfied_when: They cannot.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, vital-interest]

  - id: art-49-1-g
    title: Transfer from a public register
    category: V International transfers
    citation: Art. 49(1)(g)
    article: '49'
    kind: permission
    severity: low
    text: Entries from a register open by law may be transferred on its terms.
    subject: controller or processor
    condition: No adequacy decision or safeguard covers the transfer.
    constraint: Never send the whole register or whole categories.
    question: Is it a single lookup in a statutory register?
    violated_when: It is a bulk copy.
    satisfied_when: It is a permitted lookup.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}]
    concerns: [transfer, publication]

  - id: art-49-1-compelling
    title: One-off compelling transfer
    category: V International transfers
    citation: Art. 49(1), second subparagraph
    article: '49'
    kind: permission
    severity: low
    text: As a last resort, a limited one-off transfer is allowed for compelling interests.
    subject: controller or processor
    condition:
      all:
        - No other ground is available.
        - It is not repeated.
        - Few people are affected.
    constraint: Assess and safeguard it, and tell the regulator and the people.
    question: Is it a one-off, and was the regulator told?
    violated_when: It recurs or nobody is told.
    satisfied_when: Every term is met.
    references: [{to: art-44, type: lifts}, {to: art-46-1, type: lifts}, art-49-6]
    concerns: [transfer, legitimate-interest]

  - id: art-49-2
    title: No bulk transfer from a register
    category: V International transfers
    citation: Art. 49(2)
    article: '49'
    kind: prohibition
    severity: low
    text: The derogation for public registers must not be used to send a whole register, or whole categories from it.
    subject: controller or processor
    condition: A transfer rests on the data being in a public register.
    constraint: Send single entries, and only to those entitled to consult them.
    question: How much of the register is sent, and may the recipient consult it?
    violated_when: The register is exported in bulk.
    satisfied_when: Single entries go to someone entitled to see them.
    references: [art-49-1-g]
    concerns: [publication, transfer]

  - id: art-49-3
    title: Derogations closed to authorities
    category: V International transfers
    citation: Art. 49(3)
    article: '49'
    kind: prohibition
    severity: low
    text: Authorities using public powers must not transfer on consent, contract or compelling interests.
    subject: controller
    condition: An authority exercises public powers.
    constraint: Use another ground.
    question: Which ground does the authority rely on?
    violated_when: It uses one of those.
    satisfied_when: It uses another.
    references: [art-49-1-a, art-49-1-b, art-49-1-c, art-49-1-compelling]
    concerns: [transfer, public-authority]

  - id: art-49-6
    title: Recording a one-off transfer
    category: V International transfers
    citation: Art. 49(6)
    article: '49'
    kind: duty
    severity: low
    text: The assessment and safeguards for a last-resort transfer go in the record.
    subject: controller or processor
    condition: Compelling interests are relied on.
    constraint: Document them.
    question: Is the assessment recorded?
    if_yes: met
    violated_when: It is not.
    satisfied_when: It is.
    references: [art-30-1]
    concerns: [transfer, records]

  - id: art-58-1
    title: Submitting to an investigation
    category: VI Supervisory authorities
    citation: Art. 58(1)
    article: '58'
    kind: duty
    severity: high
    text: The regulator gets the information, data and access to premises that it demands.
    subject: controller or processor
    condition: The regulator investigates.
    constraint: Provide them in time.
    question: Have we supplied all that the regulator demanded?
    if_yes: met
    violated_when: Demands are ignored or inspections blocked.
    satisfied_when: Everything is supplied.
    references: [art-31]
    fix: Answer each demand by its deadline.
    concerns: [authority-demand, authority]

  - id: art-58-2
    title: Obeying orders
    category: VI Supervisory authorities
    citation: Art. 58(2)
    article: '58'
    kind: duty
    severity: high
    text: The regulator's corrective orders and bans are obeyed.
    subject: controller or processor
    condition: The regulator has issued an order.
    constraint: Comply in time.
    question: Has every earlier order been carried out?
    if_yes: met
    violated_when: It is ignored or carried out late or in part.
    satisfied_when: It is carried out.
    references: [art-31]
    fix: Carry out the order and confirm it to the regulator.
    concerns: [authority-demand, authority, order]

  - id: art-60-10
    title: Compliance across the EU
    category: VII Cooperation and consistency
    citation: Art. 60(10)
    article: '60'
    kind: duty
    severity: low
    text: A lead regulator's decision is applied in all EU establishments.
    subject: controller or processor
    condition: A cross-border decision is notified.
    constraint: Apply it everywhere and report the steps.
    question: Has every EU site applied the decision?
    if_yes: met
    violated_when: Some have not.
    satisfied_when: All have.
    references: [art-58-2]
    concerns: [cross-border, order]

  - id: art-82-1
    title: Compensation
    category: VIII Remedies and liability
    citation: Art. 82(1)
    article: '82'
    kind: duty
    severity: medium
    text: People harmed by an infringement are compensated, including for distress.
    subject: controller or processor
    condition: An infringement caused damage.
    constraint: Make good the damage.
    question: Has everyone who suffered loss or distress been compensated?
    if_yes: met
    violated_when: Proven harm goes uncompensated.
    satisfied_when: It is compensated or none was caused.
    concerns: [damage]

  - id: art-82-2
    title: Limit of a processor's liability
    category: VIII Remedies and liability
    citation: Art. 82(2)
    article: '82'
    kind: permission
    severity: low
    text: A processor is not liable if it met its own duties and kept to lawful instructions.
    subject: processor
    condition: A claim is made against a processor.
    constraint: Show both.
    question: Did the processor break a duty or instruction?
    violated_when: It did.
    satisfied_when: It did not.
    references: [{to: art-82-1, type: lifts}]
    concerns: [damage, processor]

  - id: art-82-3
    title: Not responsible
    category: VIII Remedies and liability
    citation: Art. 82(3)
    article: '82'
    kind: permission
    severity: low
    text: No compensation is due from one who proves no responsibility at all.
    subject: controller or processor
    condition: Damage is claimed.
    constraint: Prove it.
    question: Can we prove that nothing we did contributed?
    violated_when: Only staff error or a hacker is blamed.
    satisfied_when: Absence of any fault is proved.
    references: [{to: art-82-1, type: lifts}]
    concerns: [damage]

  - id: art-82-4
    title: Liability for the whole
    category: VIII Remedies and liability
    citation: Art. 82(4)
    article: '82'
    kind: duty
    severity: low
    text: Each party responsible for the same harm answers for all of it.
    subject: controller or processor
    condition: Several parties are responsible.
    constraint: Pay in full and recover shares afterwards.
    question: Who else took part in the harmful processing?
    violated_when: The person is offered only a share.
    satisfied_when: They are paid in full.
    references: [art-82-1]
    concerns: [damage, joint-controller, processor]

  - id: art-85-2
    title: Journalism and expression
    category: IX Specific situations
    citation: Art. 85(2)
    article: '85'
    kind: permission
    severity: medium
    text: National law may exempt journalism, scholarship, art and literature from many duties.
    subject: controller or processor
    condition: A national exemption applies.
    constraint: Stay within what free expression needs.
    question: Is this journalism, and which national exemption covers it?
    violated_when: The purpose is commercial or the detail gratuitous.
    satisfied_when: A national exemption covers it.
    references:
      - {to: art-6-1, type: lifts}
      - {to: art-9-1, type: lifts}
      - {to: art-10, type: lifts}
      - {to: art-13-1, type: lifts}
      - {to: art-14-1, type: lifts}
      - {to: art-15-1, type: lifts}
      - {to: art-17-1, type: lifts}
      - {to: art-13-1-a, type: lifts}
      - {to: art-13-1-b, type: lifts}
      - {to: art-13-1-c, type: lifts}
      - {to: art-13-1-d, type: lifts}
      - {to: art-13-1-e, type: lifts}
      - {to: art-13-1-f, type: lifts}
      - {to: art-14-1-c, type: lifts}
      - {to: art-14-1-d, type: lifts}
      - {to: art-14-1-e, type: lifts}
      - {to: art-15-1-a, type: lifts}
      - {to: art-15-1-c, type: lifts}
      - {to: art-15-1-d, type: lifts}
      - {to: art-15-1-g, type: lifts}
      - {to: art-15-1-h, type: lifts}
      - {to: art-17-1-a, type: lifts}
      - {to: art-17-1-b, type: lifts}
      - {to: art-17-1-c, type: lifts}
      - {to: art-17-1-d, type: lifts}
    concerns: [journalism]

  - id: art-89-1
    title: Safeguards for research
    category: IX Specific situations
    citation: Art. 89(1)
    article: '89'
    kind: duty
    severity: medium
    text: Research, statistics and public archives use safeguards and as little identifying data as possible.
    subject: controller or processor
    condition: Data serves such purposes.
    constraint: Anonymise or pseudonymise wherever the work allows.
    question: Does the study use as little identifying data as it can?
    if_yes: met
    violated_when: Identifiable data is used needlessly.
    satisfied_when: Data is minimised and protected.
    references: [art-5-1-c]
    fix: Pseudonymise the data and keep the key apart.
    concerns: [research]

premises:
  - id: personal-data
    term: personal data
    citation: Art. 4(1)
    type: data
    text: Anything about a living person who can be identified, directly or by combining facts.
    instances: [data, information, details, email, account, profile,
      name, email address, phone number, home address, date of birth, ID number, passport, IP
        address, cookie ID, device ID, location, photo, video, voice recording, bank account, card number,
      salary, licence plate, purchase history, browsing history, CV, customer data, user data, contact
        details, password, personal information, tax number]

  - id: data-subject
    term: data subject
    citation: Art. 4(1)
    type: actor
    text: The person whom the data is about.
    instances: [person, people, individual, client, shopper, borrower, player, buyer,
      customer, user, employee, patient, student, pupil, applicant, candidate, subscriber, visitor,
      tenant, resident, citizen, member, driver, passenger, guest, debtor, complainant, consumer, neighbour,
      voter, courier, rider, worker, staff, colleague, caller, reader, learner, tutor, teacher, donor, volunteer,
      attendee, participant, traveller, policyholder, respondent, freelancer]

  - id: processing
    term: processing
    citation: Art. 4(2)
    text: Doing anything with personal data.
    instances: [collect, record, store, use, analyse, share, disclose, publish, send, sell, combine, look
        up, copy, upload, delete, film, track, scrape, train a model]

  - id: new-use
    term: new use of data
    text: Collecting more, or using data in a way that needs a legal basis of its own.
    instances: [collect, gather, capture, track, monitor, sell, share, disclose, publish, score, profile, infer,
      predict, analyse, enrich, scrape, advertise, target, train, reuse, new feature, new purpose]

  - id: change-of-system
    term: change of system
    text: Work that is already done goes on elsewhere, for the same purpose.
    instances: [move, migrate, migration, switch to, switch provider, switch vendor, change provider, change supplier,
      renew, rehost, outsource]

  - id: restriction
    term: restriction of processing
    citation: Art. 4(3)
    text: Marking stored data so that it is no longer used.
    instances: [restrict, restriction request, freeze, block the record, suspend processing, put on hold,
      lock the record, quarantine, pause use, preserve the footage]

  - id: profiling
    term: profiling
    citation: Art. 4(4)
    text: Using data automatically to evaluate or predict things about a person.
    instances: [profile, credit score, risk score, segmentation, behavioural advertising, targeted ads,
      recommendation, personalisation, churn prediction, ranking candidates, fraud score, infer interests,
      lookalike audience]

  - id: pseudonymisation
    term: pseudonymisation
    citation: Art. 4(5)
    text: Replacing identifiers so that only separately guarded information links data to a person.
    instances: [pseudonymised, pseudonym, hashed, tokenised, key-coded, coded data, masked, de-identified,
      random ID, study number]

  - id: filing-system
    term: filing system
    citation: Art. 4(6)
    type: system
    text: Any collection of personal data organised for looking things up.
    instances: [database, register, archive, filing cabinet, personnel file, card index, spreadsheet,
      CRM, case file, mailing list]

  - id: controller
    term: controller
    citation: Art. 4(7)
    type: actor
    text: Whoever decides why and how data is processed.
    instances: [we, company, employer, hospital, bank, insurer, retailer, school, university, municipality,
      app operator, website owner, platform, landlord, association, telecom operator, clinic, hotel]

  - id: processor
    term: processor
    citation: Art. 4(8)
    type: actor
    text: Whoever handles data on a controller's behalf.
    instances: [vendor, supplier, service provider, cloud provider, hosting provider, SaaS, payroll provider,
      call centre, IT contractor, email service, analytics provider, outsourcing, data centre, mailing
        house, shredding company, AI provider, contractor, AWS, Azure, Google Cloud]

  - id: recipient
    term: recipient
    citation: Art. 4(9)
    type: actor
    text: Anyone to whom data is disclosed, apart from authorities making a particular legal inquiry.
    instances: [partner, affiliate, advertiser, vendor, insurer, debt collector, credit bureau, research
        partner, shared with, disclosed to, passed on, sold to, forwarded to]

  - id: third-party
    term: third party
    citation: Art. 4(10)
    type: actor
    text: Anyone other than the person, the controller, its processor and those working under them.
    instances: [another company, business partner, data broker, ad network, outsider, relative, journalist,
      other customer, pharmaceutical company, new employer, stranger]

  - id: consent
    term: consent
    citation: Art. 4(11)
    text: A person's free, specific, informed and clear agreement.
    instances: [opt in, opt-in, agree, permission, checkbox, tick box, pre-ticked, cookie banner, consent
        form, accept button, authorisation, withdraw, revoke, explicit consent, toggle]

  - id: breach
    term: personal data breach
    citation: Art. 4(12)
    text: A security failure by which data is lost, destroyed, changed, disclosed or accessed.
    instances: [data breach, leak, hack, ransomware, phishing, cyberattack, stolen laptop, lost USB stick,
      wrong recipient, misdirected email, open bucket, exposed database, unauthorised access, credential
        stuffing, SQL injection, malware, security incident, lost file, visible CC list, snooping, exfiltration,
      dark web]

  - id: genetic-data
    term: genetic data
    citation: Art. 4(13)
    type: data
    text: Data on a person's inherited or acquired genetic traits.
    instances: [DNA, genome, genetic test, gene variant, saliva sample, sequencing, ancestry test, genotype,
      hereditary condition, paternity test]

  - id: biometric-data
    term: biometric data
    citation: Art. 4(14)
    type: data
    text: Technically processed body or behaviour traits that can identify one person.
    instances: [fingerprint, facial recognition, face template, face scan, iris scan, retina scan, voiceprint,
      palm vein, gait recognition, face matching, biometric time clock]

  - id: health-data
    term: data concerning health
    citation: Art. 4(15)
    type: data
    text: Data that reveals something of a person's physical or mental health or care.
    instances: [patient, diagnosis, medical record, health record, prescription, medication, treatment,
      symptom, lab result, sick leave, disability, mental health, therapy, pregnancy, vaccination, COVID
        test, HIV, cancer, heart rate, blood pressure, menstrual cycle, allergy, addiction, X-ray, clinical
        data, EHR, hospital discharge, body temperature]

  - id: main-establishment
    term: main establishment
    citation: Art. 4(16)
    text: The EU site where an organisation is run or its processing is decided.
    instances: [EU headquarters, European head office, central administration, principal office, main
        office, European HQ, regional headquarters, seat of management, lead establishment, one-stop shop]

  - id: representative
    term: representative
    citation: Art. 4(17)
    type: actor
    text: Someone in the EU appointed in writing to stand for an organisation based outside it.
    instances: [EU representative, representative in the Union, EU rep, local representative, appointed
        agent, EU contact point, written mandate, representative service, no EU office, no EU establishment]

  - id: enterprise
    term: enterprise
    citation: Art. 4(18)
    type: actor
    text: Anyone carrying on a business, in any legal form.
    instances: [company, firm, business, start-up, sole trader, partnership, corporation, SME, shop, freelancer]

  - id: group
    term: group of undertakings
    citation: Art. 4(19)
    type: actor
    text: A controlling business and those that it controls.
    instances: [parent company, subsidiary, affiliate, sister company, holding company, corporate group,
      intra-group, group company, multinational, group headquarters]

  - id: bcr
    term: binding corporate rules
    citation: Art. 4(20)
    text: A group's approved internal rules for transfers out of the EEA.
    instances: [BCR, BCRs, binding corporate rules, approved group rules, controller BCRs, processor BCRs,
      intra-group transfer rules, group privacy code, binding group policy, corporate transfer rules]

  - id: authority
    term: supervisory authority
    citation: Art. 4(21)
    type: actor
    text: A Member State's independent data protection regulator.
    instances: [regulator, data protection authority, supervisory authority, data protection commissioner,
      CNIL, AEPD, Garante, DPC, Datatilsynet, UODO, IMY, ANSPDCP, inspection, information request, investigation]

  - id: authority-demand
    term: demand of the regulator
    text: A request, an inspection or an order of the supervisory authority.
    instances: [information request, inspection, regulator asked, regulator wrote, regulator demanded, authority asked,
      authority requested, authority ordered, enforcement notice, processing ban, corrective order]

  - id: authority-concerned
    term: supervisory authority concerned
    citation: Art. 4(22)
    type: actor
    text: A regulator with a stake because of an establishment, affected residents or a complaint.
    instances: [concerned authority, local regulator, other EU regulator, host authority, complaint-receiving
        authority, national authority, CSA, foreign EU regulator, regional authority, cooperation procedure]

  - id: cross-border
    term: cross-border processing
    citation: Art. 4(23)
    text: Processing spread over, or substantially affecting people in, several Member States.
    instances: [several EU countries, across Europe, EU-wide, pan-European, multiple Member States, European
        branches, lead authority, one-stop shop, users throughout the EU, cross-border]

  - id: objection-reasoned
    term: relevant and reasoned objection
    citation: Art. 4(24)
    text: One regulator's argued challenge to another's draft decision.
    instances: [objection to a draft decision, reasoned objection, draft decision, dispute between authorities,
      EDPB dispute, binding decision, consistency mechanism, dispute resolution, objecting authority,
      referral to the Board]

  - id: online-service
    term: information society service
    citation: Art. 4(25)
    type: system
    text: A service supplied electronically at a distance on request, usually commercially.
    instances: [app, website, social network, online game, streaming service, web shop, search engine,
      marketplace, messaging service, online platform, chatbot]

  - id: international-organisation
    term: international organisation
    citation: Art. 4(26)
    type: actor
    text: A body set up under international law or by agreement between states.
    instances: [United Nations, WHO, UNHCR, UNICEF, Interpol, NATO, OECD, World Bank, IMF, CERN]

  - id: special-categories
    term: special categories of personal data
    citation: Art. 9(1)
    type: data
    text: Data on health, genes, identifying biometrics, ethnicity, politics, beliefs, union membership,
      sex life or orientation.
    instances: [sensitive data, health, medical, patient, diagnosis, disability, pregnancy, genetic, DNA,
      fingerprint, facial recognition, race, ethnicity, ethnic origin, religion, faith, philosophical
        belief, political opinion, party membership, voting intention, trade union, strike participation,
      sexual orientation, sex life, gay, LGBT, dating preferences]

  - id: criminal-data
    term: criminal data
    citation: Art. 10
    type: data
    text: Data on offences, convictions and related security measures.
    instances: [criminal record, conviction, offence, arrest, background check, police certificate, suspect,
      prison sentence, criminal charge, shoplifter list, penalty points, probation]

  - id: child
    term: child
    citation: Art. 8
    type: actor
    text: A young person; for online consent, one under 16 or a lower national limit.
    instances: [child, children, minor, kid, teenager, teen, pupil, schoolchild, under 13, under 16, underage,
      parent, guardian, kindergarten, age verification, toddler]

  - id: union
    term: the Union and the EEA
    citation: Art. 3
    text: The countries where the GDPR applies.
    instances: [EU, EEA, Europe, European, Austria, Belgium, Bulgaria, Croatia, Cyprus, Czechia, Czech
        Republic, Denmark, Estonia, Finland, France, Germany, Greece, Hungary, Ireland, Italy, Latvia,
      Lithuania, Luxembourg, Malta, Netherlands, Poland, Portugal, Romania, Slovakia, Slovenia, Spain,
      Sweden, Iceland, Liechtenstein, Norway, Frankfurt, Dublin, Paris, Amsterdam, Berlin]

  - id: third-country
    term: third country
    citation: Art. 44
    text: A country outside the EEA, whether adequate or not.
    instances: [abroad, outside Europe, outside the EU, outside the EEA, non-EU, overseas, offshore, Andorra,
      Argentina, Brazil, Canada, Faroe Islands, Guernsey, Isle of Man, Israel, Japan, Jersey, New Zealand,
      South Korea, Switzerland, United Kingdom, UK, Uruguay, United States, US, USA, U.S., American, California,
      Virginia, Australia, Belarus, China, Colombia, Egypt, Hong Kong, India, Indonesia, Kenya, Malaysia, Mexico,
      Morocco, Nigeria, Pakistan, Philippines, Russia, Saudi Arabia, Serbia, Singapore, South Africa, Taiwan,
      Thailand, Tunisia, Turkey, Ukraine, United Arab Emirates, Vietnam]

  - id: adequate-country
    term: adequate country
    citation: Art. 45
    text: A destination that the Commission has found adequate. Canada counts only for commercial bodies
      and the United States only for certified ones. The list changes, so check it.
    instances: [adequacy decision, Andorra, Argentina, Brazil, Canada, Faroe Islands, Guernsey, Isle of Man, Israel,
      Japan, Jersey, New Zealand, South Korea, Switzerland, United Kingdom, UK, Uruguay, Data Privacy Framework,
      DPF certified]

  - id: other-country
    term: country without adequacy
    text: A place outside the EEA that no adequacy decision covers as a whole.
    instances: [United States, US, USA, U.S., American, California, Virginia, Texas, Oregon, Ohio, New York, New Jersey,
      Afghanistan, Albania, Algeria, Angola, Armenia, Australia, Azerbaijan, Bahamas, Bahrain, Bangladesh, Barbados,
      Belarus, Belize, Benin, Bermuda, Bhutan, Bolivia, Bosnia, Botswana, Brunei, Burkina Faso, Burundi, Cambodia,
      Cameroon, Cayman Islands, Chile, China, Chinese, Colombia, Congo, Costa Rica, Cuba, Dominican Republic, Ecuador,
      Egypt, El Salvador, Ethiopia, Fiji, Gabon, Gambia, Georgia, Ghana, Gibraltar, Guatemala, Guinea, Guyana, Haiti,
      Honduras, Hong Kong, India, Indian, Indonesia, Iran, Iraq, Ivory Coast, Jamaica, Jordan, Kazakhstan, Kenya,
      Kosovo, Kuwait, Kyrgyzstan, Laos, Lebanon, Liberia, Libya, Macao, Madagascar, Malawi, Malaysia, Maldives, Mali,
      Mauritius, Mexico, Moldova, Monaco, Mongolia, Montenegro, Morocco, Mozambique, Myanmar, Namibia, Nepal,
      Nicaragua, Niger, Nigeria, North Korea, North Macedonia, Oman, Pakistan, Panama, Paraguay, Peru, Philippines,
      Qatar, Russia, Rwanda, San Marino, Saudi Arabia, Senegal, Serbia, Seychelles, Singapore, Somalia, South Africa,
      Sri Lanka, Sudan, Syria, Taiwan, Tajikistan, Tanzania, Thailand, Togo, Trinidad, Tunisia, Turkey, Turkmenistan,
      Uganda, Ukraine, United Arab Emirates, UAE, Uzbekistan, Venezuela, Vietnam, Yemen, Zambia, Zimbabwe, Bangalore,
      Bengaluru, Mumbai, Delhi, Pune, Hyderabad, Chennai, Manila, Dubai, Shanghai, Shenzhen, Beijing, Moscow,
      Istanbul, Sydney, Nairobi, Lagos, Cairo, Belgrade, Kyiv, Jakarta, Bangkok, Hanoi]

  - id: transfer
    term: transfer
    citation: Art. 44
    text: Making data available to another organisation outside the EEA.
    instances: [international transfer, sent abroad, hosted abroad, data export, overseas server, US servers,
      US cloud, offshore support, remote access from abroad, onward transfer, foreign data centre, outside
        the EEA]

  - id: transfer-safeguard
    term: transfer safeguard
    citation: Art. 46
    text: A legal tool that carries protection with exported data.
    instances: [standard contractual clauses, SCC, SCCs, model clauses, binding corporate rules, transfer
        impact assessment, supplementary measures, data transfer agreement, administrative arrangement,
      ad hoc clauses]

  - id: foreign-order
    term: foreign order
    citation: Art. 48
    text: A demand for data by a court or authority outside the EEA.
    instances: [subpoena, foreign court order, CLOUD Act, FISA, US warrant, discovery request, national
        security letter, foreign government request, mutual legal assistance, foreign regulator]

  - id: public-authority
    term: public authority
    citation: Art. 37(1)(a)
    type: actor
    text: A body that exercises state power or carries out public tasks.
    instances: [ministry, municipality, city council, government, public agency, tax office, police, state
        school, public hospital, public university, mayor, social services, regional authority, public
        task]

  - id: large-scale
    term: large scale
    citation: Art. 35(3)
    text: Processing that is big in people, volume, duration or reach.
    instances: [millions, thousands, nationwide, all customers, all patients, entire population, mass,
      bulk, city-wide, big data, hospital network, whole user base]

  - id: monitoring
    term: systematic monitoring
    citation: Art. 35(3)(c)
    text: Organised or continuing observation of people.
    instances: [CCTV, camera, video surveillance, dashcam, bodycam, drone, GPS tracking, location tracking,
      keylogger, screen monitoring, email monitoring, call recording, cookies, tracking pixel, Wi-Fi tracking,
      number plate recognition, telematics, proctoring, wearable, session replay]

  - id: automated-decision
    term: automated decision
    citation: Art. 22
    text: A decision about a person made by software with no real human part.
    instances: [automatically rejected, automatically approved, algorithm decides, no human review, automated
        screening, credit scoring, automatic deactivation, AI decision, automated underwriting, CV filter,
      auto-decline, fully automated, automated pricing, automatic rejection, automatically refused,
      automatically declined, automatically suspended, model scores, algorithm scores]

  - id: direct-marketing
    term: direct marketing
    citation: Art. 21(2)
    text: Promotion addressed to particular people.
    instances: [newsletter, marketing email, promotional SMS, cold call, telemarketing, sales call, advertising,
      targeted ads, direct mail, campaign, unsubscribe, promotion, spam, retargeting, do-not-call list]

  - id: request
    term: data subject request
    citation: Art. 12
    text: A person's use of any of their rights.
    instances: [rights request, DSAR, access request, deletion request, erasure request, correction request,
      objection, asked for a copy, asked to delete, opt-out request, portability request, exercise their
        rights]

  - id: access-request
    term: access request
    citation: Art. 15
    text: A request to learn about or get a copy of one's data.
    instances: [subject access, DSAR, right of access, copy of their data, asked what data, asked for
        their file, requested records, requested the recording, asked for the source, requested access]

  - id: rectification-request
    term: rectification request
    citation: Art. 16
    text: A request to correct or complete data.
    instances: [correction, rectify, rectification, update address, fix an error, change name, amend the
        record, dispute an entry, complete the record, asked to correct]

  - id: erasure-request
    term: erasure request
    citation: Art. 17
    text: A request to delete data.
    instances: [right to be forgotten, delete account, deletion request, remove my data,
      take down, delist, close account, asked to delete]

  - id: portability-request
    term: portability request
    citation: Art. 20
    text: A request to take one's data elsewhere.
    instances: [portability, data export, download my data, switch provider, machine-readable, CSV export,
      JSON export, move data, send to competitor, port data]

  - id: objection
    term: objection
    citation: Art. 21
    text: A person's demand that a use of their data stop.
    instances: [object, objected, opt out, opt-out, unsubscribe, asked to stop, do not contact, do not
        track, suppression list, Robinson list]

  - id: security-measure
    term: security measure
    citation: Art. 32
    text: A technical or organisational protection for data.
    instances: [encryption, unencrypted, plain text, password, multi-factor authentication, MFA, access
        control, logging, firewall, patch, backup, penetration test, TLS, HTTPS, staff training, vulnerability,
      shared account, locked cabinet, shredding, antivirus, permissions]

  - id: retention
    term: retention
    citation: Art. 5(1)(e)
    text: How long data is kept.
    instances: [retention period, kept for, stored for, indefinitely, forever, never deleted, archive,
      deletion schedule, purge, former customers, inactive accounts, old records, auto-delete]

  - id: privacy-notice
    term: privacy notice
    citation: Art. 13
    text: The information given to people about the use of their data.
    instances: [privacy policy, privacy notice, privacy statement, cookie policy, information sheet, camera
        sign, signage, just-in-time notice, informed, not told, data protection information]

  - id: dpo
    term: data protection officer
    citation: Art. 37
    type: actor
    text: The independent adviser who oversees an organisation's compliance.
    instances: [DPO, data protection officer, external DPO, group DPO, privacy officer, data protection
        official, part-time DPO, DPO contact, DPO mailbox, acting DPO]

  - id: dpia
    term: data protection impact assessment
    citation: Art. 35
    text: A study, made beforehand, of risks to people and how to reduce them.
    instances: [DPIA, PIA, impact assessment, privacy assessment, privacy risk assessment, high risk,
      residual risk, prior consultation, threshold assessment, privacy review]

  - id: residual-risk
    term: high residual risk
    text: A high risk that remains after the measures of an impact assessment.
    instances: [residual risk, risk remains, remaining risk, risk stays high, still high, prior consultation,
      unmitigated]

  - id: joint-controller
    term: joint controllers
    citation: Art. 26
    type: actor
    text: Organisations that decide purposes and means together.
    instances: [joint controller, jointly decide, joint venture, shared database, co-branded, consortium,
      joint campaign, fan page, social plugin, shared platform]

  - id: sub-processor
    term: sub-processor
    citation: Art. 28(2)
    type: actor
    text: A processor engaged by another processor.
    instances: [subprocessor, sub-processor, subcontractor, subcontract, downstream vendor, vendor's host,
      fourth party, onward outsourcing, sub-supplier, sub-agent]

  - id: processing-contract
    term: processing contract
    citation: Art. 28(3)
    text: The contract that binds a processor.
    instances: [data processing agreement, processing addendum, processor agreement, vendor contract,
      outsourcing contract, service agreement, written instructions, audit clause, processor terms,
      data protection clauses, DPA]

  - id: records
    term: record of processing
    citation: Art. 30
    text: The inventory of an organisation's processing.
    instances: [ROPA, record of processing, records of processing activities, processing register, data
        inventory, data map, processing log, register of activities, processing directory, data catalogue]

  - id: further-processing
    term: further processing
    citation: Art. 6(4)
    text: Using data for a purpose other than the original one.
    instances: [reuse, repurpose, secondary use, new purpose, another purpose, originally collected, existing
        data, train a model, monetise, combine datasets, test with live data]

  - id: indirect-collection
    term: data from other sources
    citation: Art. 14
    type: data
    text: Data not obtained from the person.
    instances: [data broker, bought list, purchased leads, scraped, public register, third-party source,
      enrichment, referral, contact upload, credit bureau, received from a partner, assigned debt]

  - id: research
    term: research, statistics and archiving
    citation: Art. 89
    text: Scientific or historical research, statistics and archiving for the public good.
    instances: [research, study, clinical trial, scientific, statistics, survey, census, biobank, cohort,
      public archive, historical research]

  - id: employment
    term: employment
    citation: Art. 88
    text: The relationship between an employer and its workers.
    instances: [employee, employer, staff, worker, HR, payroll, job applicant, recruitment, workplace,
      works council, dismissal, attendance]

  - id: legitimate-interest
    term: legitimate interest
    citation: Art. 6(1)(f)
    text: A real, lawful interest weighed against people's rights.
    instances: [legitimate interest, balancing test, LIA, fraud prevention, network security, protect
        property, debt recovery, business interest, product improvement, existing customers]

  - id: contract
    term: contract
    citation: Art. 6(1)(b)
    text: An agreement with the person, or steps towards one.
    instances: [contract, order, subscription, purchase, delivery, booking, terms of service, loan application,
      quote, account, billing]

  - id: legal-obligation
    term: legal obligation
    citation: Art. 6(1)(c)
    text: A duty under EU or Member State law.
    instances: [required by law, statutory duty, tax law, accounting rules, anti-money laundering, KYC,
      mandatory reporting, court order, legal retention, regulatory requirement]

  - id: vital-interest
    term: vital interest
    citation: Art. 6(1)(d)
    text: What is essential to someone's life.
    instances: [emergency, unconscious, life-threatening, ambulance, rescue, disaster, missing person,
      intensive care, save a life, humanitarian crisis]

  - id: legal-claim
    term: legal claim
    citation: Art. 9(2)(f)
    text: Bringing or defending a case.
    instances: [lawsuit, litigation, court case, legal claim, dispute, evidence, arbitration, tribunal,
      legal hold, legal defence]

  - id: journalism
    term: journalism and expression
    citation: Art. 85
    text: Informing the public, or academic, artistic or literary expression.
    instances: [newspaper, journalist, news article, press, broadcaster, documentary, blog, book, news
        archive, freedom of expression]

  - id: non-profit
    term: non-profit body
    citation: Art. 9(2)(d)
    type: actor
    text: A non-commercial body devoted to politics, a faith, a philosophy or organised labour.
    instances: [church, parish, mosque, synagogue, political party, trade union, religious community,
      congregation, humanist association, political foundation]

  - id: household
    term: household activity
    citation: Art. 2(2)(c)
    text: An individual's purely private or family activity.
    instances: [family photos, personal address book, private diary, family chat, holiday video, birthday
        list, personal use, private letters, wedding guest list, friends and family]

  - id: anonymous-data
    term: anonymous data
    citation: Recital 26
    type: data
    text: Information that cannot reasonably be linked to a living person.
    instances: [anonymous, anonymised, aggregated, aggregate statistics, synthetic data, no personal data,
      machine readings, weather data, company figures, deceased]

  - id: law-enforcement
    term: law enforcement
    citation: Art. 2(2)(d)
    text: Competent authorities' work against crime.
    instances: [police, prosecutor, criminal investigation, prosecution, prison service, detective, wiretap,
      criminal court, customs investigation, crime prevention]

  - id: national-security
    term: national security
    citation: Art. 2(2)(a)
    text: State security, defence and foreign policy.
    instances: [intelligence service, secret service, military, armed forces, defence ministry, state
        security, counter-espionage, EU mission, national security, signals intelligence]

  - id: eu-institution
    term: EU institution
    citation: Art. 2(3)
    type: actor
    text: One of the EU's own bodies.
    instances: [European Commission, European Parliament, Council of the EU, European Central Bank, Europol,
      Frontex, EU agency, Eurojust, European Medicines Agency, Court of Justice]

  - id: publication
    term: publication
    citation: Art. 17(2)
    text: Making data open to the public.
    instances: [published, posted online, public profile, social media post, notice board, search engine,
      indexed, livestream, public register, made public]

  - id: accuracy
    term: accuracy
    citation: Art. 5(1)(d)
    text: Whether data is right and current.
    instances: [inaccurate, incorrect, outdated, wrong address, wrong person, mix-up, false entry, duplicate
        record, mistaken identity, wrongly listed, identity theft]

  - id: new-technology
    term: new technology
    citation: Art. 35(1)
    text: Technology whose effects on people are not yet well known.
    instances: [AI, artificial intelligence, machine learning, language model, facial recognition, emotion
        detection, smart device, IoT, connected car, voice assistant]

  - id: certification
    term: codes and certification
    citation: Art. 42
    text: Approved schemes for showing compliance.
    instances: [certification, certificate, seal, trust mark, code of conduct, certification body, monitoring
        body, Europrivacy, accredited, certified]

  - id: order
    term: corrective order
    citation: Art. 58(2)
    text: A regulator's binding instruction.
    instances: [order, injunction, enforcement notice, processing ban, ordered to delete, ordered to comply,
      formal notice, corrective measure, suspension order, compliance deadline]

  - id: damage
    term: damage
    citation: Art. 82
    text: Financial or other harm caused by an infringement.
    instances: [compensation, damages, distress, financial loss, identity theft, anxiety, loss of control,
      reputational harm, discrimination, humiliation]
